use rocket::http::Status;
use rocket::local::blocking::Client;

use crate::{OrderId, ParseError, TEXT, WRONG_TEXTS};

recipe!("rocket");

#[rocket::get("/orders/<id>")]
fn order(id: OrderId) -> String {
    format!("found {id}")
}

fn get(id: &str) -> (Status, String) {
    let config = rocket::Config {
        log_level: rocket::config::LogLevel::Off,
        ..rocket::Config::debug_default()
    };
    let service = rocket::custom(config).mount("/", rocket::routes![order]);
    let client = Client::untracked(service).unwrap();
    let reply = client.get(format!("/orders/{id}")).dispatch();
    (reply.status(), reply.into_string().unwrap())
}

#[test]
fn a_path_gives_its_id() {
    assert_eq!(get(TEXT), (Status::Ok, format!("found {TEXT}")));
}

#[test]
fn a_wrong_id_gets_422() {
    for (text, _) in WRONG_TEXTS {
        assert_eq!(get(text).0.code, 422, "{text}");
    }
}
