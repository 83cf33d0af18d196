//! Checks an enum of IDs. The derive cannot see the options of the variants' types, so checks that need those, such as
//! for a shared prefix, are left to generated `const` code.

use quote::ToTokens;
use syn::{Data, DataEnum, DeriveInput, Fields, Type};
use ulid_core::__private::Store;

use crate::attr::{Options, Place};
use crate::mistakes::Mistakes;
use crate::model::{Common, Variant};

pub(crate) fn options(input: &DeriveInput, mistakes: &mut Mistakes) -> Common {
    let options = Options::read(&input.attrs, Place::Enum, mistakes);
    super::common(input, options, Store::Text, false, mistakes)
}

/// Returns all the variants if the enum's shape is right. Otherwise `Err` holds the variants that have no mistake, for
/// `fallback` to use.
pub(crate) fn variants(
    input: &DeriveInput,
    mistakes: &mut Mistakes,
) -> Result<Vec<Variant>, Vec<Variant>> {
    let data: &DataEnum = enum_data(input, mistakes).ok_or(Vec::new())?;
    let mut variants: Vec<Variant> = Vec::new();
    for variant in &data.variants {
        super::refuse_inner_attributes(&variant.attrs, "enum", mistakes);
        let checked: Option<Variant> = check_variant(variant, &variants, mistakes);
        variants.extend(checked);
    }
    if variants.len() == data.variants.len() {
        Ok(variants)
    } else {
        Err(variants)
    }
}

fn enum_data<'a>(input: &'a DeriveInput, mistakes: &mut Mistakes) -> Option<&'a DataEnum> {
    let (tokens, rule): (&dyn ToTokens, &str) = match &input.data {
        Data::Struct(data) => (
            &data.struct_token,
            "is an enum, not a struct; derive `TypedId` for a single ID",
        ),
        Data::Union(data) => (&data.union_token, "is an enum, not a union; write `enum`"),
        Data::Enum(_) if !input.generics.params.is_empty() => (
            &input.generics,
            "has no generics; name an ID type in each variant",
        ),
        Data::Enum(data) if data.variants.is_empty() => (
            &input.ident,
            "needs a variant; add one like `Order(OrderId)`",
        ),
        Data::Enum(data) => return Some(data),
    };
    mistakes.at(tokens, format!("an enum of IDs {rule}"));
    None
}

fn check_variant(
    variant: &syn::Variant,
    earlier: &[Variant],
    mistakes: &mut Mistakes,
) -> Option<Variant> {
    let ident = &variant.ident;
    let field = match &variant.fields {
        Fields::Unnamed(fields)
            if fields.unnamed.len() == 1 && could_be_id(&fields.unnamed[0].ty) =>
        {
            &fields.unnamed[0]
        }
        _ => {
            mistakes.at(
                variant,
                format!("a variant holds one ID type and nothing else; write `{ident}({ident}Id)`"),
            );
            return None;
        }
    };
    super::refuse_inner_attributes(&field.attrs, "enum", mistakes);
    let spelling: String = field.ty.to_token_stream().to_string();
    if let Some(twin) = earlier.iter().find(|other| other.spelling == spelling) {
        let fix = "the prefix chooses the variant, so keep one of them";
        mistakes.at(
            variant,
            format!("`{}` holds this type too; {fix}", twin.ident),
        );
        return None;
    }
    Some(Variant {
        ident: ident.clone(),
        ty: field.ty.clone(),
        spelling,
    })
}

/// Refuses `String` and references such as `&str`, and leaves any other type for the compiler to check. For those two
/// the compiler would add a second error, because the variant's `From` impl conflicts with the enum's `TryFrom`.
fn could_be_id(ty: &Type) -> bool {
    match ty {
        Type::Group(group) => could_be_id(&group.elem),
        Type::Path(path) => path
            .path
            .segments
            .last()
            .is_some_and(|last| last.ident != "String"),
        _ => !matches!(ty, Type::Reference(_)),
    }
}
