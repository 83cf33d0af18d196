#[test]
fn the_pages_list_three_orders_in_order_with_their_customer() {
    let program = env!("CARGO_BIN_EXE_sea-orm-example");
    let output = std::process::Command::new(program).output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    let (orders, pages): (Vec<&str>, Vec<&str>) =
        text.lines().partition(|line| line.starts_with("ord_"));
    assert_eq!(pages, ["A page of 2:", "A page of 1:"]);
    assert!(orders.len() == 3 && orders.is_sorted(), "{text}");
    assert!(
        orders
            .iter()
            .all(|line| line.contains(" belongs to Corner Cafe, cus_")),
        "{text}"
    );
}
