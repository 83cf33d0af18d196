//! Turns an ID type's options into the one list of texts that it reads.

use proc_macro2::Ident;
use syn::LitStr;
use ulid_core::__private::{Format, PrefixError, SEPARATORS, Store, check_prefix, check_separator};

use crate::attr::{OptionKind, Options, suggest};
use crate::mistakes::Mistakes;
use crate::model::Text;

/// Lists every text that the type reads, starting with the one that it writes. An option with a mistake gets its
/// default.
pub(super) fn list(ident: &Ident, options: &Options, mistakes: &mut Mistakes) -> Vec<Text> {
    let fix = "add `#[typed_id(prefix = \"...\")]`, or `#[typed_id(no_prefix)]` to go without";
    let mut texts: Vec<Text> = vec![text(ident, options, fix, mistakes)];
    for (token, inner) in &options.also_reads {
        let fix = "add `prefix = \"...\"` or `no_prefix` to it, because it inherits nothing";
        let earlier_mistakes: usize = mistakes.count();
        let other: Text = text(token, inner, fix, mistakes);
        if texts.contains(&other) && mistakes.count() == earlier_mistakes {
            mistakes.at(
                token,
                "this type already reads that text; remove this `also_reads`",
            );
        }
        let may_be_stored: bool = inner.token(OptionKind::NotStored).is_none();
        if may_be_stored && options.store == Some(Store::Text) {
            mistakes.at(token, refuse_text_store(&texts[0], &other));
        }
        texts.push(other);
    }
    texts
}

/// The text of the attribute itself, or of one `also_reads`.
fn text(owner: &Ident, options: &Options, fix: &str, mistakes: &mut Mistakes) -> Text {
    use OptionKind::{NoPrefix, Prefix, Separator};

    let format: Format = options.format.unwrap_or(Format::ALL[0]);
    match [Prefix, NoPrefix, Separator].map(|kind| options.token(kind)) {
        // The prefix may be among the unread tokens, and one mistake gets one error.
        [None, None, ..] if !options.has_unread_tokens => {
            mistakes.at(owner, format!("`{owner}` needs a prefix; {fix}"));
        }
        [Some(_), Some(no_prefix), ..] => {
            mistakes.at(no_prefix, "`no_prefix` conflicts with `prefix`; keep one");
        }
        [None, Some(_), Some(token)] => {
            let fix = "remove it, or give a `prefix`";
            mistakes.at(
                token,
                format!("a `no_prefix` type takes no `{token}`; {fix}"),
            );
        }
        [.., Some(token)] => {
            if let Some(Err(error)) = options
                .separator
                .map(|given| check_separator(given, format))
            {
                mistakes.at(
                    token,
                    format!("{error}; remove this, or write `format = \"lower\"`"),
                );
            }
        }
        _ => {}
    }
    let prefix = options.prefix.as_ref();
    let head: String = prefix.map_or(String::new(), |literal| head(literal, options, mistakes));
    Text { head, format }
}

/// A prefix with its separator.
fn head(literal: &LitStr, options: &Options, mistakes: &mut Mistakes) -> String {
    let (prefix, format) = (literal.value(), options.format.unwrap_or(Format::ALL[0]));
    if let Err(error) = check_prefix(&prefix, format) {
        let last = SEPARATORS[1..].iter().find(|last| prefix.ends_with(**last));
        let fix: String = match (error, suggest::valid_prefix(&prefix, format), last) {
            (_, Some(valid), Some(last)) => {
                format!("write \"{valid}\", and add `separator = \"{last}\"`")
            }
            (_, Some(valid), None) => format!("write \"{valid}\""),
            (PrefixError::Empty, ..) => "write `no_prefix` instead".into(),
            _ => "choose one like \"ord\"".into(),
        };
        mistakes.at(literal, format!("{error}; {fix}"));
    }
    prefix + options.separator.unwrap_or(SEPARATORS[0])
}

/// The message for the `also_reads` of `other` together with `store = "text"`. That store keeps whichever text the
/// type writes, so once the written text changes, lookups would miss the rows that hold the old one.
fn refuse_text_store(written: &Text, other: &Text) -> String {
    let bare = [written, other]
        .into_iter()
        .find(|text| text.head.is_empty());
    let fitting = |text: &Text| {
        let mut stores = Store::ALL.into_iter().filter(|store| !store.is_binary());
        stores.find(|store| store.encoding() == Some(text.format.encoding()))
    };
    let fix: String = match bare.and_then(fitting) {
        Some(store) => format!(
            "write `store = \"{}\"` to keep the form of a column whose IDs have no prefix",
            store.name()
        ),
        None => {
            "move the column to a `store` with no prefix first, such as \"bare\" or \"uuid_text\""
                .into()
        }
    };
    format!(
        "`also_reads` conflicts with `store = \"text\"`, whose lookups would miss the old rows once the written text changes; {fix}, or add `not_stored` to this `also_reads` if the column has been migrated or never held that text"
    )
}
