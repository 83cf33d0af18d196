//! Turns a page of the manual into documentation, by pointing its links at rustdoc's pages.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use proc_macro2::TokenStream;
use quote::ToTokens;
use syn::LitStr;

/// `file` is relative to the crate that is being documented.
pub(crate) fn page(file: &LitStr) -> TokenStream {
    let path: PathBuf =
        Path::new(&env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default()).join(file.value());
    match relinked(&path) {
        Ok(text) => text.to_token_stream(),
        Err(error) => syn::Error::new(file.span(), error).to_compile_error(),
    }
}

fn relinked(path: &Path) -> io::Result<String> {
    let page: String = fs::read_to_string(path)?;
    let (mut out, mut rest) = (String::new(), page.as_str());
    while let Some((before, after)) = rest.split_once("](")
        && let Some((head, label)) = before.rsplit_once('[')
        && let Some((target, tail)) = after.split_once(')')
    {
        out.extend([head, &link(label, target)]);
        rest = tail;
    }
    Ok(out + rest)
}

fn link(label: &str, target: &str) -> String {
    let (file, anchor) = target.split_at(target.find('#').unwrap_or(target.len()));
    let file: &str = file.trim_start_matches("../").trim_start_matches("docs/");
    match file.strip_suffix(".md") {
        _ if file.is_empty() || file.contains("://") => format!("[{label}]({target})"),
        Some("README") => format!("[{label}](crate::_manual{anchor})"),
        Some(page) if !page.contains('/') && !["ARCHITECTURE", "CONTRIBUTING"].contains(&page) => {
            format!(
                "[{label}](crate::_manual::{}{anchor})",
                page.replace('-', "_").to_lowercase()
            )
        }
        _ => format!("{label} (`{file}` in the repository)"),
    }
}
