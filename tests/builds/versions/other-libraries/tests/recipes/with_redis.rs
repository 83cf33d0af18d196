use redis::{Commands, Connection};

use crate::{BYTES, ID, OrderId, TEXT, WRONG_TEXTS};

recipe!("redis");

fn connect() -> Connection {
    let url = std::env::var("TYPED_ULID_REDIS_URL")
        .expect("TYPED_ULID_REDIS_URL is not set; run scripts/versions.sh");
    redis::Client::open(url).unwrap().get_connection().unwrap()
}

#[test]
fn an_id_is_a_key_and_a_value_as_its_text() {
    let mut db = connect();
    let () = db.set(ID, ID).unwrap();
    assert_eq!(db.get::<_, String>(TEXT).unwrap(), TEXT);
    assert_eq!(db.get::<_, OrderId>(ID).unwrap(), ID);
}

#[test]
fn ids_fill_a_list() {
    let (mut db, ids) = (connect(), vec![ID, OrderId::generate()]);
    let () = db.rpush("list", &ids).unwrap();
    assert_eq!(db.lrange::<_, Vec<OrderId>>("list", 0, -1).unwrap(), ids);
}

#[test]
fn a_missing_key_is_none_or_an_error() {
    let mut db = connect();
    assert_eq!(db.get::<_, Option<OrderId>>("missing").unwrap(), None);
    assert!(db.get::<_, OrderId>("missing").is_err());
}

#[test]
fn a_wrong_value_is_an_error_that_names_the_cause() {
    let mut db = connect();
    for (text, cause) in WRONG_TEXTS {
        let () = db.set("wrong", text).unwrap();
        let error = db.get::<_, Option<OrderId>>("wrong").unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
    let () = db.set("wrong", &BYTES).unwrap();
    assert!(db.get::<_, OrderId>("wrong").is_err());
}
