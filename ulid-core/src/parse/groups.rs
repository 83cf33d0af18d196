//! Tells a suffix that was typed in groups from a UUID, and from a cut-off ID with words after it.

use super::head::is_wrapped_uuid;
use crate::text::Encoding;

/// What can stand between two groups.
pub(super) const GAPS: [char; 2] = ['-', ' '];

/// The most digits that a group can have if another group follows it.
pub(super) const LONGEST_GROUP: usize = 6;

/// How many characters that are not hex digits a mistyped UUID may have before its first hyphen.
/// Text with more is not taken for a UUID.
const MOST_TYPOS: usize = 2;

/// Whether `text` has the outline of a UUID, even of one that was mistyped or cut short.
pub(super) fn is_meant_as_uuid(text: &str) -> bool {
    let first = text.split('-').next().unwrap_or_default();
    // A UUID has 8 characters before its first hyphen, or 8 + 1 + 4 = 13 if that hyphen was mistyped.
    let starts_so = (LONGEST_GROUP + 1..=13).contains(&first.chars().count())
        && !first.contains(['_', ':'])
        && first.chars().filter(|c| !c.is_ascii_hexdigit()).count() <= MOST_TYPOS;
    is_wrapped_uuid(text) || (starts_so && matches!(text.matches('-').count(), 3 | 4))
}

/// Whether a suffix that is read as base32 is more likely hex that was cut short. Fewer than one
/// real ID in ten million has only hex digits in its base32. Made-up IDs such as nil often do, so a
/// suffix that starts with `0000` does not count as hex.
pub(super) fn is_cut_off_hex(suffix: &str) -> bool {
    let digits = suffix.strip_prefix("0x").unwrap_or(suffix);
    is_hex(digits) && !digits.starts_with("0000")
}

pub(super) fn is_hex(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

/// The digit that a person means by a letter that base32 lacks.
pub(super) fn look_alike(letter: char) -> Option<char> {
    match letter {
        'I' | 'i' | 'L' | 'l' => Some('1'),
        'O' | 'o' => Some('0'),
        _ => None,
    }
}

/// If `suffix` has gaps that must not be skipped, returns the position to blame and the error's hint.
pub(super) fn fault(
    suffix: &str,
    encoding: Encoding,
    after_prefix: bool,
) -> Option<(usize, &'static str)> {
    let first_gap = suffix.find(GAPS)?;
    let is_like_hex =
        |c: char| c.is_ascii_hexdigit() || GAPS.contains(&c) || look_alike(c).is_some();
    if encoding == Encoding::Base62 {
        Some((first_gap, " (base62 has no gaps)"))
    } else if !after_prefix {
        let hint = " (gaps are skipped only after a prefix and its separator)";
        Some((first_gap, hint))
    } else if let Some(at) = first_uneven(suffix, first_gap) {
        Some((at, " (gaps are skipped only between even groups)"))
    } else if let Some(at) = first_of_other_case(suffix) {
        Some((at, " (groups have letters of one case)"))
    } else if encoding.is_crockford() && suffix.chars().all(is_like_hex) {
        Some((first_gap, " (this looks like hex, and not base32)"))
    } else {
        None
    }
}

/// The position of the first character that breaks the pattern of the groups. The first group sets
/// the size of every group, and the first gap sets the character of every gap.
fn first_uneven(suffix: &str, first_gap: usize) -> Option<usize> {
    let size = suffix[..first_gap].chars().count();
    if !(2..=LONGEST_GROUP).contains(&size) {
        return Some(first_gap);
    }
    let gap = char::from(suffix.as_bytes()[first_gap]);
    let mut characters = suffix.char_indices().enumerate();
    characters.find_map(|(index, (at, character))| {
        // The last character must be a digit, even where the pattern calls for a gap. The last
        // group can thus be longer by one, as when 26 digits are grouped 5-5-5-5-6.
        let is_last = at + character.len_utf8() == suffix.len();
        let fits = if index % (size + 1) == size && !is_last {
            character == gap
        } else {
            !GAPS.contains(&character)
        };
        (!fits).then_some(at)
    })
}

fn first_of_other_case(suffix: &str) -> Option<usize> {
    let find =
        |has_case: fn(&char) -> bool| suffix.find(|c| has_case(&c) && look_alike(c).is_none());
    Some(find(char::is_ascii_uppercase)?.max(find(char::is_ascii_lowercase)?))
}
