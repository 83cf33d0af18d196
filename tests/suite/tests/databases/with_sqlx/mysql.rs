use sqlx::MySql;
use support::{Carries, Scratch, Server, X, test_on};
use typed_ulid::TypedId;

use super::Sqlx;
use crate::ids::{NativeId, TextId};

test_on!(a_selected_parameter_is_the_id: Mariadb | Mysql => select_parameters);

/// MySQL 8 reports a binary parameter as text.
fn select_parameters(server: Server) {
    let database = Scratch::with::<Sqlx<MySql>>(server, "");
    let mut db: Sqlx<MySql> = database.open();
    for id in NativeId::generate_many(50)
        .into_iter()
        .chain([NativeId::from_ulid(X)])
    {
        assert_eq!(db.read("SELECT ?", &[id]).unwrap(), [id]);
    }
    let id = TextId::generate();
    assert_eq!(db.read("SELECT ?", &[id]).unwrap(), [id]);
}
