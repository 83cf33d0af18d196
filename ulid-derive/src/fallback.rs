//! Stand-in impls for a type of the wrong shape, so that the code that uses it adds no errors.
//!
//! They never run, because the mistake stops the build.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::{Data, DeriveInput, Field};

use crate::expand::id::FieldCode;
use crate::expand::{Target, id, id_enum};
use crate::model::{Common, IdOptions, Variant};

pub(crate) fn id(input: &DeriveInput, common: &Common, options: &IdOptions) -> TokenStream {
    let target = target(input, common);
    let code = FieldCode {
        wrap: quote!(::core::panic!()),
        unwrap: quote!(::core::panic!()),
        hash: quote!(::core::panic!()),
        is_uuid: quote!(false),
        ty: syn::parse_quote!(__typed_ulid::Ulid),
    };
    finish(
        &target,
        id::own_items(&target, options, &code),
        id::from_as(&target),
    )
}

/// `variants` are those that have no mistake.
pub(crate) fn id_enum(input: &DeriveInput, common: &Common, variants: &[Variant]) -> TokenStream {
    let (target, never) = (target(input, common), quote!(::core::panic!()));
    finish(
        &target,
        id_enum::own_items(&target, variants, &never, &never),
        id_enum::public_trait(&target, variants),
    )
}

/// Puts the stand-in impls together. A generic type gets only `items`, because `rest` and the libraries' impls would
/// need bounds on its parameters.
fn finish(target: &Target<'_>, mut items: TokenStream, rest: TokenStream) -> TokenStream {
    if target.generics.is_empty() {
        items.extend([rest, target.libraries()]);
    }
    target.scope(items)
}

fn target<'a>(input: &DeriveInput, common: &'a Common) -> Target<'a> {
    let fields: Vec<&Field> = match &input.data {
        Data::Struct(data) => data.fields.iter().collect(),
        Data::Enum(data) => data
            .variants
            .iter()
            .flat_map(|variant| &variant.fields)
            .collect(),
        Data::Union(data) => data.fields.named.iter().collect(),
    };
    let (generics, arguments, _) = input.generics.split_for_impl();
    let mut target = Target::new(common, fields.into_iter().map(|field| &field.ty));
    target.generics = generics.to_token_stream();
    arguments.to_tokens(&mut target.ty);
    target
}
