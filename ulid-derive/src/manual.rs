//! Turns a page of the manual into documentation, by pointing its links at rustdoc's pages.

use std::path::Path;
use std::{env, fs};

use proc_macro2::TokenStream;
use quote::ToTokens;
use syn::LitStr;

/// `place` is a file, relative to the crate that is being documented. `file#Heading` takes one section.
pub(crate) fn page(place: &LitStr) -> TokenStream {
    match relinked(&place.value()) {
        Some(text) => text.to_token_stream(),
        None => syn::Error::new(place.span(), "the manual has no such text").to_compile_error(),
    }
}

fn relinked(place: &str) -> Option<String> {
    let (file, heading) = place.split_once('#').unwrap_or((place, ""));
    let page =
        fs::read_to_string(Path::new(&env::var_os("CARGO_MANIFEST_DIR")?).join(file)).ok()?;
    let (mut out, mut rest) = (String::new(), page.as_str());
    if !heading.is_empty() {
        rest = rest
            .split("\n## ")
            .find_map(|section| section.strip_prefix(heading))?;
    }
    while let Some((before, after)) = rest.split_once("](")
        && let Some((head, label)) = before.rsplit_once('[')
        && let Some((target, tail)) = after.split_once(')')
    {
        out.extend([head, &link(label, target, file)]);
        rest = tail;
    }
    Some(out + rest)
}

fn link(label: &str, target: &str, own_file: &str) -> String {
    let (file, anchor) = target.split_at(target.find('#').unwrap_or(target.len()));
    let file: &str = if file.is_empty() { own_file } else { file };
    let file: &str = file.trim_start_matches("../").trim_start_matches("docs/");
    match file.strip_suffix(".md") {
        _ if file.contains("://") => format!("[{label}]({target})"),
        Some("README") => format!("[{label}](crate::manual{anchor})"),
        Some(page) if !page.contains('/') && !["ARCHITECTURE", "CONTRIBUTING"].contains(&page) => {
            format!(
                "[{label}](crate::manual::{}{anchor})",
                page.replace('-', "_").to_lowercase()
            )
        }
        _ => format!("{label} (`{file}` in the repository)"),
    }
}
