//! What an ID type is in serde's binary formats: its text, or 16 bytes.

use crate::attr::Options;
use crate::libraries::LibraryOption;
use crate::mistakes::Mistakes;
use crate::model::Text;

/// Whether binary formats hold the ID as 16 bytes. A type that writes a plain UUID always uses bytes, as `Uuid` does. A
/// type that only reads a plain UUID may have left either bytes or text in caches and queues, so the user must choose
/// `serde(bytes)` or `serde(text)`.
pub(super) fn has_bytes(options: &Options, texts: &[Text], mistakes: &mut Mistakes) -> bool {
    let writes_uuid = texts[0].is_plain_uuid();
    let mut libraries = options.libraries.iter();
    let Some(serde) = libraries.find(|used| used.library.is("serde")) else {
        return writes_uuid;
    };
    let reads_uuid = texts.iter().any(Text::is_plain_uuid);
    let [bytes, text] =
        [LibraryOption::Bytes, LibraryOption::Text].map(|flag| serde.flags.contains(&flag));
    let mistake = match (bytes, text) {
        (true, true) => "`serde(text)` conflicts with `serde(bytes)`; keep one",
        (false, true) if writes_uuid => {
            "a type that writes a plain UUID is 16 bytes in binary formats, as `Uuid` is; remove `text`"
        }
        (false, false) if reads_uuid && !writes_uuid => {
            "a type that also reads a plain UUID must say what it is in binary formats; write `serde(bytes)` if it used to write UUIDs, so that old entries still read, or `serde(text)` if it has always written its text there"
        }
        _ => return writes_uuid || bytes,
    };
    mistakes.at(&serde.token, mistake);
    writes_uuid
}
