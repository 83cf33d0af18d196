#[test]
fn the_reply_has_the_requests_customer_and_the_mix_up_is_refused() {
    let output = std::process::Command::new(env!("CARGO_BIN_EXE_quickstart"))
        .output()
        .unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    let lines: Vec<&str> = text.lines().map(|line| &line[9..]).collect();
    let [request, reply] =
        [lines[0], lines[1]].map(|json| json.parse::<serde_json::Value>().unwrap());
    assert_eq!(reply["customer_id"], request["customer_id"]);
    assert!(reply["id"].as_str().unwrap().starts_with("ord_"));
    assert_eq!(
        lines[2],
        "invalid OrderId: expected prefix `ord_`, found `cus_`"
    );
}
