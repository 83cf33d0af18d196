#[test]
fn the_join_finds_the_order_and_its_customer() {
    let output = std::process::Command::new(env!("CARGO_BIN_EXE_diesel-checked"))
        .output()
        .unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(
        text.starts_with("ord_") && text.contains(" belongs to Corner Cafe, cus_"),
        "{text}"
    );
}
