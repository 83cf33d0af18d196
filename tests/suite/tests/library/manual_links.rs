//! Every link in the manual leads somewhere, and every page is in rustdoc and runs as a test.

use std::fs;
use std::path::{Path, PathBuf};

use regex::Regex;

fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(path).unwrap()
}

fn pages() -> Vec<PathBuf> {
    let files = fs::read_dir("../../docs")
        .unwrap()
        .map(|entry| entry.unwrap().path());
    files
        .filter(|path| path.extension().unwrap() == "md")
        .collect()
}

/// The page without its code blocks.
fn prose(path: &Path) -> String {
    read(path).split("```").step_by(2).collect()
}

/// The anchors that GitHub and rustdoc both make of the headings.
fn anchors(path: &Path) -> Vec<String> {
    let anchor = |heading: &str| {
        heading
            .to_lowercase()
            .replace(' ', "-")
            .replace(|c: char| !c.is_alphanumeric() && !"-_".contains(c), "")
    };
    prose(path)
        .lines()
        .filter(|line| line.starts_with('#'))
        .map(|line| anchor(line.trim_start_matches(['#', ' '])))
        .collect()
}

#[test]
fn every_link_has_its_file_and_its_heading() {
    let link = Regex::new(r"\]\(([^)#:]*)(?:#([^)]*))?\)").unwrap();
    let mut count = 0;
    let others = [
        "../../README.md",
        "../../CHANGELOG.md",
        "../../CONTRIBUTING.md",
        "../../ARCHITECTURE.md",
        "../../benches/README.md",
        "../../examples/shop-api/README.md",
        "../../examples/sqlx-checked/README.md",
        "../README.md",
        "../golden/README.md",
    ];
    for page in pages().into_iter().chain(others.map(PathBuf::from)) {
        for found in link.captures_iter(&prose(&page)) {
            let target = if found[1].is_empty() {
                page.clone()
            } else {
                page.with_file_name(&found[1])
            };
            let has_heading =
                |anchor: regex::Match| anchors(&target).iter().any(|own| own == anchor.as_str());
            assert!(
                target.exists() && found.get(2).is_none_or(has_heading),
                "{page:?}: {}",
                &found[0]
            );
            count += 1;
        }
    }
    assert!(count > 50);
}

#[test]
fn every_page_is_in_the_readme_in_rustdoc_and_in_the_doc_tests() {
    for page in pages() {
        let name = format!("docs/{}", page.file_name().unwrap().display());
        assert!(
            read("../../README.md").contains(&name) && read("../../src/manual.rs").contains(&name),
            "{name}"
        );
        let tested = read("src/manual.rs") + &read("../builds/versions/other-libraries/build.rs");
        assert!(
            !read(&page).contains("```rust") || tested.contains(&name),
            "{name}"
        );
    }
}

#[test]
fn every_link_from_the_front_page_to_a_heading_of_the_manual_leads_there() {
    let link = Regex::new(r"\]\(manual(?:::(\w+))?#([^)]*)\)").unwrap();
    let front_page = read("../../src/front_page.md");
    let links = Vec::from_iter(link.captures_iter(&front_page));
    assert!(!links.is_empty());
    for found in links {
        let page = found.get(1).map_or("README".into(), |name| {
            format!("docs/{}", name.as_str().replace('_', "-"))
        });
        let anchors = anchors(Path::new(&format!("../../{page}.md")));
        assert!(anchors.contains(&found[2].to_owned()), "{}", &found[0]);
    }
}

#[test]
fn the_mix_up_that_the_readme_comments_out_is_a_test_of_compile_errors() {
    let readme = read("../../README.md").replace("// refund(", "refund(");
    assert!(readme.contains(&read("../ui/options/cases/readme.rs")));
    let error = "expected `OrderId`, found `CustomerId`";
    assert!(readme.contains(error) && read("../ui/options/cases/readme.stderr").contains(error));
}
