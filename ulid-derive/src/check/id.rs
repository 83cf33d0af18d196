//! Checks an ID type.

use quote::ToTokens;
use syn::{Data, DeriveInput, Field, Fields, Member};
use ulid_core::__private::{Format, Store};

use super::{serde, texts};
use crate::attr::{OptionKind, Options, Place};
use crate::mistakes::Mistakes;
use crate::model::{Common, IdField, IdOptions, Text};

/// Reads and checks an ID type's options. An option with a mistake gets its default, so that checking can go on.
pub(crate) fn options(input: &DeriveInput, mistakes: &mut Mistakes) -> (Common, IdOptions) {
    let options = Options::read(&input.attrs, Place::Id, mistakes);
    let store: Store = options.store.unwrap_or(Store::ALL[0]);
    let texts: Vec<Text> = texts::list(&input.ident, &options, mistakes);
    let holds_base62 = (texts[0].format, store) == (Format::Base62, Store::Text);
    let also_reads = options.also_reads.iter().map(|(_, inner)| inner);
    let own = IdOptions {
        serde_bytes: serde::has_bytes(&options, &texts, mistakes),
        is_random: options.token(OptionKind::Random).is_some(),
        bare_without_format: also_reads
            .chain([&options])
            .filter(|text| text.token(OptionKind::Format).is_none() && !text.has_unread_tokens)
            .filter_map(|text| text.token(OptionKind::NoPrefix).cloned())
            .collect(),
        texts,
    };
    (
        super::common(input, options, store, holds_base62, mistakes),
        own,
    )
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
    // Generics are checked before the fields. A generic ID's second field is most likely a `PhantomData`, so the
    // generics are the mistake to report.
    if !input.generics.params.is_empty() {
        return refuse(
            &input.generics,
            "has no generics, so declare one type for each kind of ID",
            " (the manual's \"Moving in\" has a recipe under \"A generic `Id<Kind>`\")",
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
