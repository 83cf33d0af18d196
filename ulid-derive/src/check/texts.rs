//! Turns an ID type's options into the one list of texts that it reads.

use proc_macro2::Ident;
use syn::LitStr;
use ulid_core::__private::{
    Accept, Format, PrefixError, SEPARATORS, Store, check_prefix, check_separator,
};

use crate::attr::{OptionKind, Options, suggest};
use crate::libraries::LibraryOption;
use crate::mistakes::Mistakes;
use crate::model::Text;

/// Lists every text that the type reads, starting with the one that it writes. An option with a mistake gets its
/// default.
pub(super) fn list(ident: &Ident, options: &Options, mistakes: &mut Mistakes) -> Vec<Text> {
    let fix = "add `#[typed_id(prefix = \"...\")]`, or `#[typed_id(no_prefix)]` to go without";
    let written: Text = text(ident, options, fix, mistakes);
    let (format, is_plain_uuid) = (written.format, written.is_plain_uuid());
    let mut texts: Vec<Text> = vec![written];
    for literal in &options.aliases {
        let alias = Text::new(
            head(literal, options, "choose one like \"ord\"", mistakes),
            format,
        );
        if texts.contains(&alias) {
            let fix = "remove this alias";
            mistakes.at(
                literal,
                format!("this type already accepts {:?}; {fix}", literal.value()),
            );
        }
        texts.push(alias);
    }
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
        texts.push(other);
    }
    for (option, accept, format) in [
        (LibraryOption::AcceptBare, Accept::Bare, format),
        (LibraryOption::AcceptUuid, Accept::Uuid, Format::Uuid),
    ] {
        let bare = Text::new(String::new(), format);
        let is_given: bool = options
            .libraries
            .iter()
            .any(|used| used.flags.contains(&option));
        if is_given && !is_plain_uuid && !texts.contains(&bare) {
            texts.push(Text {
                accept: Some(accept),
                ..bare
            });
        }
    }
    if let (Some((token, _)), Some(Store::Text)) = (options.also_reads.first(), options.store) {
        mistakes.at(token, refuse_text_store(&texts));
    }
    texts
}

/// The text of the attribute itself, or of one `also_reads`.
fn text(owner: &Ident, options: &Options, fix: &str, mistakes: &mut Mistakes) -> Text {
    use OptionKind::{Alias, NoPrefix, Prefix, Separator};

    let format: Format = options.format.unwrap_or(Format::ALL[0]);
    match [Prefix, NoPrefix, Alias, Separator].map(|kind| options.token(kind)) {
        // The prefix may be among the unread tokens, and one mistake gets one error.
        [None, None, ..] if !options.has_unread_tokens => {
            mistakes.at(owner, format!("`{owner}` needs a prefix; {fix}"));
        }
        [Some(_), Some(no_prefix), ..] => {
            mistakes.at(no_prefix, "`no_prefix` conflicts with `prefix`; keep one");
        }
        [None, Some(_), Some(token), _] | [None, Some(_), _, Some(token)] => {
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
    let head = prefix.map(|literal| head(literal, options, "write `no_prefix` instead", mistakes));
    Text::new(head.unwrap_or_default(), format)
}

/// A prefix or an alias, with its separator.
fn head(
    literal: &LitStr,
    options: &Options,
    fix_if_empty: &str,
    mistakes: &mut Mistakes,
) -> String {
    let (prefix, format) = (literal.value(), options.format.unwrap_or(Format::ALL[0]));
    if let Err(error) = check_prefix(&prefix, format) {
        let last = SEPARATORS[1..].iter().find(|last| prefix.ends_with(**last));
        let fix: String = match (error, suggest::valid_prefix(&prefix, format), last) {
            (_, Some(valid), Some(last)) => {
                format!("write \"{valid}\", and add `separator = \"{last}\"`")
            }
            (_, Some(valid), None) => format!("write \"{valid}\""),
            (PrefixError::Empty, ..) => fix_if_empty.into(),
            _ => "choose one like \"ord\"".into(),
        };
        mistakes.at(literal, format!("{error}; {fix}"));
    }
    prefix + options.separator.unwrap_or(SEPARATORS[0])
}

/// The message for `also_reads` together with `store = "text"`. That store keeps whichever text the type writes, so
/// once the written text changes, lookups would miss the rows that hold the old one.
fn refuse_text_store(texts: &[Text]) -> String {
    let bare = texts.iter().find(|text| text.head.is_empty());
    let fitting = |text: &Text| {
        let mut stores = Store::ALL.into_iter().filter(|store| !store.is_binary());
        stores.find(|store| store.encoding() == Some(text.format.encoding()))
    };
    let fix: String = match bare.and_then(fitting) {
        Some(store) => format!(
            "write `store = \"{}\"`, which keeps the column's form",
            store.name()
        ),
        None => {
            "move the column to a `store` with no prefix first, such as \"bare\" or \"uuid_text\""
                .into()
        }
    };
    format!(
        "`also_reads` conflicts with `store = \"text\"`, whose lookups would miss the old rows once the written text changes; {fix}"
    )
}
