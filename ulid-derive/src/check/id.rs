//! Checks an ID type.

use quote::ToTokens;
use syn::{Data, DeriveInput, Field, Fields, LitStr, Member};
use ulid_core::__private::{Format, PrefixError, Store, check_prefix};

use crate::attr::{Derive, Key, Options, suggest};
use crate::mistakes::Mistakes;
use crate::model::{Common, IdField, IdOptions};

/// An option with a mistake gets its default.
pub(crate) fn options(input: &DeriveInput, mistakes: &mut Mistakes) -> (Common, IdOptions) {
    let options = Options::read(&input.attrs, Derive::TypedId, mistakes);
    let format: Format = options.format.unwrap_or(Format::ALL[0]);
    let store: Store = options.store.unwrap_or(Store::ALL[0]);
    check_choice_of_prefix(input, &options, mistakes);
    check_each_prefix(&options, format, mistakes);
    let own = IdOptions {
        prefix: options
            .prefix
            .as_ref()
            .map(LitStr::value)
            .unwrap_or_default(),
        aliases: options.aliases.iter().map(LitStr::value).collect(),
        format,
        uuid_v7: options.token(Key::UuidV7).is_some()
            || format.implies_uuid_v7()
            || store.implies_uuid_v7(),
        accept_bare: options.accept_bare,
        accept_uuid: options.accept_uuid,
    };
    let holds_base62 = (format, store) == (Format::Base62, Store::Text);
    (
        super::common(input, options, store, holds_base62, mistakes),
        own,
    )
}

fn check_choice_of_prefix(input: &DeriveInput, options: &Options, mistakes: &mut Mistakes) {
    match [Key::Prefix, Key::NoPrefix, Key::Alias].map(|key| options.token(key)) {
        // The prefix may be among the unread tokens, and one mistake gets one error.
        [None, None, _] if !options.has_unread_tokens => {
            let fix =
                "add `#[typed_id(prefix = \"...\")]`, or `#[typed_id(no_prefix)]` to go without";
            mistakes.at(
                &input.ident,
                format!("`{}` needs a prefix; {fix}", input.ident),
            );
        }
        [Some(_), Some(no_prefix), _] => {
            mistakes.at(no_prefix, "`no_prefix` conflicts with `prefix`; keep one")
        }
        [None, Some(_), Some(alias)] => {
            mistakes.at(
                alias,
                "a `no_prefix` type takes no `alias`; remove it, or give a `prefix`",
            );
        }
        _ => {}
    }
}

fn check_each_prefix(options: &Options, format: Format, mistakes: &mut Mistakes) {
    let mut seen: Vec<String> = Vec::new();
    for literal in options.prefix.iter().chain(&options.aliases) {
        let value: String = literal.value();
        if let Err(error) = check_prefix(&value, format) {
            let fix: String = match (error, suggest::valid_prefix(&value, format)) {
                (_, Some(valid)) => format!("write \"{valid}\""),
                (PrefixError::Empty, _) if seen.is_empty() => "write `no_prefix` instead".into(),
                _ => "choose one like \"ord\"".into(),
            };
            mistakes.at(literal, format!("{error}; {fix}"));
        } else if seen.contains(&value) {
            mistakes.at(
                literal,
                format!("this type already accepts \"{value}\"; remove this alias"),
            );
        }
        seen.push(value);
    }
}

/// The one field, or `None` after a mistake in the type's shape.
pub(crate) fn field(input: &DeriveInput, mistakes: &mut Mistakes) -> Option<IdField> {
    let name = &input.ident;
    let mut refuse = |tokens: &dyn ToTokens, rule: &str, other_fix: &str| {
        mistakes.at(
            tokens,
            format!("a typed ID {rule}; write `struct {name}(Ulid);`{other_fix}"),
        );
        None
    };
    let fields: &Fields = match &input.data {
        Data::Struct(data) => &data.fields,
        Data::Enum(data) => {
            return refuse(
                &data.enum_token,
                "is a struct, not an enum",
                ", or derive `IdEnum` for an enum of IDs",
            );
        }
        Data::Union(data) => return refuse(&data.union_token, "is a struct, not a union", ""),
    };
    // A second field is then most likely a `PhantomData`, and the same mistake.
    if !input.generics.params.is_empty() {
        return refuse(
            &input.generics,
            "has no generics, so declare one type for each kind of ID",
            "",
        );
    }
    let field: &Field = match fields.iter().collect::<Vec<&Field>>()[..] {
        [] => return refuse(name, "needs a `Ulid` field", ""),
        [field] => field,
        [_, second, ..] => return refuse(second, "has only one field", ""),
    };
    super::refuse_inner_attributes(&field.attrs, "struct", mistakes);
    Some(IdField {
        member: field.ident.clone().map_or(Member::from(0), Member::from),
        ty: field.ty.clone(),
    })
}
