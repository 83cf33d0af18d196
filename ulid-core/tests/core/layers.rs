//! The library's files import in one direction.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

type Module = Vec<String>;

/// Each file of a crate by its module, with every path in it that starts at `crate` or `super`, or that it `use`s.
fn paths_by_file(package: &str) -> BTreeMap<Module, Vec<Module>> {
    fn visit(path: &Path, mut module: Module, files: &mut BTreeMap<Module, Vec<Module>>) {
        let name = path.file_stem().unwrap().to_str().unwrap();
        if !["src", "lib", "main", "mod"].contains(&name) {
            module.push(name.to_owned());
        }
        if let Ok(entries) = fs::read_dir(path) {
            return entries.for_each(|entry| visit(&entry.unwrap().path(), module.clone(), files));
        }
        let source = fs::read_to_string(path).unwrap().parse().unwrap();
        files.insert(module.clone(), paths_in(source, &module));
    }
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let mut files = BTreeMap::new();
    visit(&root.join(package).join("src"), Vec::new(), &mut files);
    files
}

fn paths_in(source: TokenStream, module: &Module) -> Vec<Module> {
    let tokens: Vec<TokenTree> = source.into_iter().collect();
    let back = |at: usize, by: usize| at.checked_sub(by).map(|at| tokens[at].to_string());
    let mut paths = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        match token {
            TokenTree::Group(group) => {
                let mut module = module.clone();
                if back(at, 2).as_deref() == Some("mod") {
                    module.extend(back(at, 1));
                }
                paths.extend(paths_in(group.stream(), &module));
            }
            // `$crate` is for generated code, and `pub(crate)` is no path.
            TokenTree::Ident(word)
                if (word == "crate" || word == "super")
                    && !matches!(back(at, 1).as_deref(), Some("$" | ":"))
                    && tokens
                        .get(at + 1)
                        .is_some_and(|next| next.to_string() == ":") =>
            {
                paths.extend(follow(&tokens[at..], module.clone()));
            }
            // A module's `use` of its own child, which its other children may then name through `super`.
            TokenTree::Ident(word)
                if word == "use"
                    && !["crate", "super"].contains(&&*tokens[at + 1].to_string())
                    && !module.is_empty() =>
            {
                paths.extend(follow(&tokens[at + 1..], module.clone()));
            }
            _ => {}
        }
    }
    paths
}

/// What the path at the start of `tokens` names, which is several items if it has braces.
fn follow(tokens: &[TokenTree], mut path: Module) -> Vec<Module> {
    match tokens.first() {
        Some(TokenTree::Group(list)) if list.delimiter() == Delimiter::Brace => {
            let items: Vec<TokenTree> = list.stream().into_iter().collect();
            let items = items.split(|token| token.to_string() == ",");
            let items = items.filter(|item| !item.is_empty());
            return items.flat_map(|item| follow(item, path.clone())).collect();
        }
        Some(word) if word.to_string() == "crate" => path.clear(),
        Some(word) if word.to_string() == "super" => drop(path.pop()),
        Some(word) if word.to_string() == "self" => {}
        Some(word) => path.push(word.to_string()),
        None => {}
    }
    match tokens {
        [_, first, second, rest @ ..] if format!("{first}{second}") == "::" => follow(rest, path),
        _ => vec![path],
    }
}

#[test]
fn each_module_of_the_core_imports_only_from_those_declared_before_it() {
    let layers: Vec<&str> = include_str!("../../src/lib.rs")
        .lines()
        .filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';'))
        .collect();
    let layer = |path: &Module| layers.iter().position(|layer| *layer == path[0]);
    let mut count = 0;
    for (file, paths) in paths_by_file("ulid-core").iter().skip(1) {
        for path in paths {
            // A name that the root exports again is in no layer, and could come from any.
            assert!(
                layer(path).is_some() && layer(path) <= layer(file),
                "{file:?} names {path:?}"
            );
            count += 1;
        }
    }
    assert!(count > 100);
}

#[test]
fn no_two_files_import_each_other() {
    for package in ["ulid-core", "ulid-derive", "ulid-integrations", "ulid-cli"] {
        let files = paths_by_file(package);
        let file_of = |path: &Module| files.keys().rfind(|file| path.starts_with(file));
        // `super::Name` is in the child from which the parent takes `Name`.
        let home_of = |path: &Module| {
            let parent = file_of(path)?;
            let is_origin =
                |used: &&Module| used.last() == path.get(parent.len()) && used.starts_with(parent);
            files[parent]
                .iter()
                .find(is_origin)
                .map_or(Some(parent), file_of)
        };
        let imports = |from: &Module, to: &Module| {
            let is_family = from.starts_with(to) || to.starts_with(from);
            !is_family && files[from].iter().any(|path| home_of(path) == Some(to))
        };
        let pairs = files.keys().flat_map(|a| files.keys().map(move |b| (a, b)));
        let importing: Vec<_> = pairs.filter(|(a, b)| imports(a, b)).collect();
        assert!(!importing.is_empty());
        for (a, b) in importing {
            assert!(!imports(b, a), "{package}: {a:?} and {b:?}");
        }
    }
}
