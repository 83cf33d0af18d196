//! The manual's table agrees with the case that is compiled for it.

use std::fs::read_to_string;

#[test]
fn each_row_has_its_error_and_no_fix_has_one() {
    let page = read_to_string("../../../docs/upgrading.md").unwrap();
    let case = read_to_string("cases/upgrading.rs").unwrap();
    let errors = read_to_string("cases/upgrading.stderr").unwrap();

    let mut found: Vec<(usize, &str)> = errors
        .split("\n\n")
        .map(|error| {
            let (message, place) = error.split_once("upgrading.rs:").unwrap();
            (place.split(':').next().unwrap().parse().unwrap(), message)
        })
        .collect();
    found.sort();
    let cells = page.split("| \"").skip(1);
    let listed: Vec<&str> = cells.map(|cell| cell.split('"').next().unwrap()).collect();
    assert_eq!(listed.len(), found.len());

    let lines: Vec<&str> = case.lines().collect();
    for ((line, message), words) in found.into_iter().zip(listed) {
        assert!(message.contains(words), "{words}: {message}");
        let mut above = lines[..line].iter().rev().map(|line| line.to_lowercase());
        let nearest = above.find(|line| line.contains("old") || line.contains("fixed"));
        assert!(!nearest.unwrap().contains("fixed"), "line {line}");
    }
}
