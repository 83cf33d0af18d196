//! Prints the listing, from the folder of rustdoc JSON files that `scripts/public-api.sh` made.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use regex_lite::Regex;

/// The modules in a path of ours. Only `form` is public, so a move of the others is no change.
static PRIVATE_MODULES: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(ulid_core|ulid_integrations|\$crate|\bcrate)(?:(::form)|::[a-z_][a-z_0-9]*)+::")
        .unwrap()
});
static OPTION_PATH: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\boptions::(\w+)::").unwrap());

fn main() {
    let folder: PathBuf = std::env::args_os().nth(1).expect("a folder").into();
    for name in ["typed_ulid", "ulid_core", "ulid_integrations"] {
        print("", &lines(&folder.join("public"), name));
    }
    let mut generated: Vec<String> = lines(&folder.join("public"), "options");
    generated.extend(lines(&folder.join("rusqlite-0.44"), "options"));
    print_options(&generated);
}

fn print<'a>(label: &str, lines: impl IntoIterator<Item = &'a String>) {
    for line in lines {
        println!("{label}{line}");
    }
}

/// A crate's items. The methods of a trait's impl are left out, since the trait decides them.
fn lines(folder: &Path, name: &str) -> Vec<String> {
    let builder = public_api::Builder::from_rustdoc_json(folder.join(format!("{name}.json")));
    let api = builder.omit_blanket_impls(true).build().unwrap();
    let trait_impls: BTreeSet<_> = api
        .items()
        .filter(|item| item.to_string().starts_with("impl") && item.tokens().any(is_for))
        .map(|item| item.id())
        .collect();
    api.items()
        .map(|item| {
            (
                item.parent_id().is_some_and(|id| trait_impls.contains(&id)),
                item.to_string(),
            )
        })
        .filter(|(is_in_impl, line)| {
            !(line.contains("::manual") || *is_in_impl && line.contains(" fn "))
        })
        .map(|(_, line)| PRIVATE_MODULES.replace_all(&line, "$1$2::").into_owned())
        .collect()
}

fn is_for(token: &public_api::tokens::Token) -> bool {
    matches!(token, public_api::tokens::Token::Keyword(word) if word == "for")
}

/// Prints all that the module `plain` has, and what each other module has more or less.
fn print_options(lines: &[String]) {
    let mut options: BTreeMap<&str, BTreeSet<String>> = BTreeMap::new();
    for line in lines {
        if let Some(name) = OPTION_PATH.captures(line).and_then(|path| path.get(1)) {
            let line: String = OPTION_PATH.replace_all(line, "").into_owned();
            options.entry(name.as_str()).or_default().insert(line);
        }
    }
    let plain: BTreeSet<String> = options.remove("plain").expect("the module `plain`");
    print("derive: ", &plain);
    for (name, own) in options {
        let has_enum: bool = own.contains("pub enum Enum");
        let mut lost = plain
            .difference(&own)
            .filter(|line| has_enum || !line.contains("Enum"))
            .peekable();
        if own.is_subset(&plain) && lost.peek().is_none() {
            println!("option {name}: changes no impl");
        }
        print(&format!("option {name}: "), own.difference(&plain));
        print(&format!("option {name}: lacks "), lost);
    }
}
