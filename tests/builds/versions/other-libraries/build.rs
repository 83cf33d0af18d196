//! Writes each Rust block of the page to a file, so that what is tested is what is printed.

use std::path::Path;
use std::{env, fs};

const PAGE: &str = "../../../../docs/other-libraries.md";

/// The page's blocks, in order.
const RECIPES: [&str; 7] = [
    "general", "redis", "prost", "bson", "fake", "specta", "rocket",
];

fn main() {
    println!("cargo::rerun-if-changed={PAGE}");
    let page = fs::read_to_string(PAGE).unwrap();
    let blocks: Vec<&str> = page.split("```").skip(1).step_by(2).collect();
    assert_eq!(
        blocks.len(),
        RECIPES.len(),
        "each block of {PAGE} needs a name in `RECIPES`, and a test"
    );

    let folder = env::var_os("OUT_DIR").unwrap();
    for (name, block) in RECIPES.iter().zip(blocks) {
        let (_language, code) = block.split_once('\n').unwrap();
        fs::write(Path::new(&folder).join(format!("{name}.rs")), code).unwrap();
    }
}
