//! What an ID type is in serde's binary formats: its text, or 16 bytes.

use crate::attr::Options;
use crate::libraries::LibraryOption;
use crate::mistakes::Mistakes;
use crate::model::Text;

/// A type that writes a plain UUID has bytes, as `Uuid` does. One that only reads it may have
/// either in its caches and queues, so it must say which.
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
