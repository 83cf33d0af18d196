//! The manual's examples, so that what is tested is what is printed.

use std::cell::Cell;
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
    front_page "src/front_page.md"
    changelog "CHANGELOG.md"
    adoption "docs/adoption.md"
    attribute "docs/attribute.md"
    checked_queries "docs/checked-queries.md"
    database_libraries "docs/database-libraries.md"
    databases "docs/databases.md"
    enums "docs/enums.md"
    existing_tables "docs/existing-tables.md"
    json_apis "docs/json-apis.md"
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

/// A word that no server takes for the start of a statement.
pub const SPOILER: &str = "spoilt_on_purpose";

thread_local! {
    static SPOILT_BLOCK: Cell<Option<&'static str>> = const { Cell::new(None) };
}

/// Every block of SQL, under any name that a fence could give the language.
pub fn sql_blocks_in_manual() -> impl Iterator<Item = &'static str> {
    let fenced = PAGES
        .iter()
        .flat_map(|page| page.split("```").skip(1).step_by(2));
    fenced.filter_map(|block| {
        let (language, code) = block.split_once('\n')?;
        let language = language.to_lowercase();
        (language.contains("sql") || language.contains("postgres")).then_some(code)
    })
}

/// The one SQL block whose opening comment starts with `title`.
#[track_caller]
pub fn sql_in_manual(title: &str) -> &'static str {
    let opening = format!("-- {title}");
    let found: Vec<&str> = sql_blocks_in_manual()
        .filter(|block| block.starts_with(&opening))
        .collect();
    match found[..] {
        [block] if SPOILT_BLOCK.get() == Some(block) => format!("{block}{SPOILER};\n").leak(),
        [block] => block,
        _ => panic!("the manual has {} SQL blocks `{title}`", found.len()),
    }
}

/// While `work` runs, `sql_in_manual` gives this thread `block` with a syntax error after its last
/// statement, which a server reports only if it is sent all that comes before.
pub fn with_block_spoilt<T>(block: &'static str, work: impl FnOnce() -> T) -> T {
    SPOILT_BLOCK.set(Some(block));
    let result = work();
    SPOILT_BLOCK.set(None);
    result
}
