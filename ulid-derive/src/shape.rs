//! Checks that the type is a struct with one field. The compiler checks the field's type.

use quote::ToTokens;
use syn::{Data, DeriveInput, Field, Fields};

use super::mistakes::Mistakes;

/// The one field, or `None` after a mistake.
pub(super) fn only_field<'a>(input: &'a DeriveInput, mistakes: &mut Mistakes) -> Option<&'a Field> {
    let name = &input.ident;
    let mut refuse = |tokens: &dyn ToTokens, rule: &str| {
        mistakes.at(
            tokens,
            format!("a typed ID {rule}; write `struct {name}(Ulid);`"),
        );
        None
    };
    let fields: &Fields = match &input.data {
        Data::Struct(data) => &data.fields,
        Data::Enum(data) => return refuse(&data.enum_token, "is a struct, not an enum"),
        Data::Union(data) => return refuse(&data.union_token, "is a struct, not a union"),
    };
    // A second field is then most likely a `PhantomData`, and the same mistake.
    if !input.generics.params.is_empty() {
        return refuse(
            &input.generics,
            "has no generics, so declare one type for each kind of ID",
        );
    }
    let field: &Field = match fields.iter().collect::<Vec<&Field>>()[..] {
        [] => return refuse(name, "needs a `Ulid` field"),
        [field] => field,
        [_, second, ..] => return refuse(second, "has only one field"),
    };
    for attribute in field.attrs.iter().filter(|a| a.path().is_ident("typed_id")) {
        mistakes.at(attribute, "move `#[typed_id(...)]` above the struct");
    }
    Some(field)
}

/// The type of every field, of whatever shape.
pub(super) fn field_types(input: &DeriveInput) -> Vec<&syn::Type> {
    let fields: Vec<&Field> = match &input.data {
        Data::Struct(data) => data.fields.iter().collect(),
        Data::Enum(data) => data
            .variants
            .iter()
            .flat_map(|variant| &variant.fields)
            .collect(),
        Data::Union(data) => data.fields.named.iter().collect(),
    };
    fields.into_iter().map(|field| &field.ty).collect()
}
