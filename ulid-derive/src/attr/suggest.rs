//! Guesses what the user meant.

use ulid_core::__private::{Format, check_prefix};

/// The choice that `word` is a typo of.
pub(crate) fn nearest<'a>(word: &str, choices: &[&'a str]) -> Option<&'a str> {
    let word = word.to_ascii_lowercase();
    let scored = choices.iter().map(|choice| {
        let edits = distance(word.as_bytes(), choice.to_ascii_lowercase().as_bytes());
        (edits, *choice)
    });
    let (edits, choice) = scored.min_by_key(|(edits, _)| *edits)?;
    (edits <= word.len().div_ceil(3) && edits < word.len()).then_some(choice)
}

/// "did you mean `a`?" for a typo, or else "use `a`, `b` or `c`", with `quote` around each choice.
pub(crate) fn fix(word: &str, choices: &[&str], quote: char) -> String {
    if let Some(choice) = nearest(word, choices) {
        return format!("did you mean {quote}{choice}{quote}?");
    }
    let mut quoted: Vec<String> = choices
        .iter()
        .map(|c| format!("{quote}{c}{quote}"))
        .collect();
    let last = quoted.pop().unwrap_or_default();
    if quoted.is_empty() {
        return format!("use {last}");
    }
    format!("use {} or {last}", quoted.join(", "))
}

/// Mends `prefix` into a valid one to suggest, such as `line_item` for `line-item`, if that is possible.
pub(crate) fn valid_prefix(prefix: &str, format: Format) -> Option<String> {
    let is_type_id: bool = format == Format::TypeId;
    let kept = |c: char| c.is_ascii_alphabetic() || (c.is_ascii_digit() && !is_type_id);
    let cased: String = if is_type_id {
        prefix.to_ascii_lowercase()
    } else {
        prefix.to_owned()
    };
    let words: Vec<&str> = cased
        .split(|c| !kept(c))
        .filter(|word| !word.is_empty())
        .collect();
    let joined = words.join("_");
    let mended = joined.trim_start_matches(|c: char| !c.is_ascii_alphabetic());
    (prefix.is_ascii() && check_prefix(mended, format).is_ok()).then(|| mended.to_owned())
}

/// The fewest insertions, deletions, changes and swaps of neighbours that turn one word into the other. It is written
/// here because a crate for it would be one more dependency in every user's build.
fn distance(from: &[u8], to: &[u8]) -> usize {
    let mut edits: Vec<Vec<usize>> = (0..=from.len())
        .map(|i| (i..=i + to.len()).collect())
        .collect();
    for i in 1..=from.len() {
        for j in 1..=to.len() {
            let changed = edits[i - 1][j - 1] + usize::from(from[i - 1] != to[j - 1]);
            edits[i][j] = changed.min(edits[i - 1][j] + 1).min(edits[i][j - 1] + 1);
            if i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1] {
                edits[i][j] = edits[i][j].min(edits[i - 2][j - 2] + 1);
            }
        }
    }
    edits[from.len()][to.len()]
}
