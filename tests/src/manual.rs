//! The manual's examples, so that what is tested is what is printed.

/// Makes the Rust blocks of each page doc tests.
macro_rules! pages {
    ($($name:ident $file:literal)*) => {
        const PAGES: &[&str] = &[$(include_str!(concat!("../../", $file))),*];
        $(
            #[cfg(doctest)]
            #[doc = include_str!(concat!("../../", $file))]
            mod $name {}
        )*
    };
}

pages! {
    readme "README.md"
    attribute "docs/attribute.md"
    checked_queries "docs/checked-queries.md"
    databases "docs/databases.md"
    existing_tables "docs/existing-tables.md"
    formats "docs/formats.md"
    json_apis "docs/json-apis.md"
    migrating "docs/migrating.md"
    time_and_pagination "docs/time-and-pagination.md"
}

/// The first SQL block whose opening comment starts with `title`.
pub fn sql_in_manual(title: &str) -> &'static str {
    let mut blocks = PAGES.iter().flat_map(|page| page.split("```"));
    let block = blocks.find(|block| block.starts_with(&format!("sql\n-- {title}")));
    &block.unwrap_or_else(|| panic!("the manual has no SQL block `{title}`"))["sql\n".len()..]
}
