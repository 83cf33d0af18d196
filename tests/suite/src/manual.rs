//! The manual's examples, so that what is tested is what is printed.

use std::fs;
use std::path::Path;
use std::sync::LazyLock;

/// Makes the Rust blocks of each page doc tests.
macro_rules! pages {
    ($($name:ident $file:literal)*) => {
        $(
            #[cfg(doctest)]
            #[doc = include_str!(concat!("../../../", $file))]
            mod $name {}
        )*
    };
}

pages! {
    readme "README.md"
    adoption "docs/adoption.md"
    attribute "docs/attribute.md"
    checked_queries "docs/checked-queries.md"
    database_libraries "docs/database-libraries.md"
    databases "docs/databases.md"
    enums "docs/enums.md"
    existing_tables "docs/existing-tables.md"
    formats "docs/formats.md"
    json_apis "docs/json-apis.md"
    json_columns "docs/json-columns.md"
    testing "docs/testing.md"
    time_and_pagination "docs/time-and-pagination.md"
}

/// The README and every page in `docs`, listed above or not.
static PAGES: LazyLock<Vec<String>> = LazyLock::new(|| {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let docs = fs::read_dir(root.join("docs")).unwrap();
    docs.map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|extension| extension == "md"))
        .chain([root.join("README.md")])
        .map(|path| fs::read_to_string(path).unwrap())
        .collect()
});

/// The one SQL block whose opening comment starts with `title`.
///
/// Pass a string literal: the test that every block is run looks for these calls in the source.
#[track_caller]
pub fn sql_in_manual(title: &str) -> &'static str {
    let opening = format!("sql\n-- {title}");
    let blocks = PAGES.iter().flat_map(|page| page.split("```"));
    let found: Vec<&str> = blocks.filter(|block| block.starts_with(&opening)).collect();
    match found[..] {
        [block] => &block["sql\n".len()..],
        _ => panic!("the manual has {} SQL blocks `{title}`", found.len()),
    }
}
