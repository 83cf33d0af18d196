//! Every SQL block in the manual is run by a test.

use std::fs;
use std::path::{Path, PathBuf};

use regex::Regex;
use typed_ulid_tests::sql_in_manual;

fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for path in fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
    {
        if path.is_dir() && !path.ends_with("target") {
            found.extend(files(&path, extension));
        } else if path.extension().is_some_and(|own| own == extension) {
            found.push(path);
        }
    }
    found
}

/// The blocks that test code asks for by title. The lints refuse such code if nothing calls it.
fn blocks_in_tests(root: &Path) -> Vec<&'static str> {
    let comment = Regex::new(r"(?m)^\s*//.*$").unwrap();
    let call = Regex::new(r#"\bsql_in_manual\(\s*"([^"]*)""#).unwrap();
    let mut blocks = Vec::new();
    for path in ["tests", "examples"]
        .iter()
        .flat_map(|folder| files(&root.join(folder), "rs"))
    {
        let source = fs::read_to_string(path).unwrap();
        let code = comment.replace_all(&source, "");
        blocks.extend(
            call.captures_iter(&code)
                .map(|call| sql_in_manual(&call[1].replace("\\n", "\n"))),
        );
    }
    blocks
}

#[test]
fn every_sql_block_in_the_manual_is_run_by_a_test() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"))
        .ancestors()
        .nth(2)
        .unwrap();
    let tested = blocks_in_tests(root);
    // Wider than what `sql_in_manual` finds, so that an oddly fenced block is reported too.
    let block = Regex::new(r"(?is)```[ ]*(?:sql|mysql|pgsql|postgres)[^\n]*\n(.*?)```").unwrap();
    let (mut count, mut untested) = (0, Vec::new());
    for path in files(&root.join("docs"), "md")
        .into_iter()
        .chain([root.join("README.md")])
    {
        for block in block.captures_iter(&fs::read_to_string(&path).unwrap()) {
            count += 1;
            if !tested.contains(&&block[1]) {
                untested.push(format!(
                    "{}: {}",
                    path.display(),
                    block[1].lines().next().unwrap_or_default()
                ));
            }
        }
    }
    assert!(count > 0, "no SQL block was found");
    assert!(
        untested.is_empty(),
        "open each block with `-- A title`, and pass that title to `sql_in_manual` in a test: {untested:#?}"
    );
}
