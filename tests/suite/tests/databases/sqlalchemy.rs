//! Rows that another language wrote.
//!
//! `tests/golden/write_sqlalchemy.py` made the file, with the `Uuid` type of SQLAlchemy 2.1.10.

use rusqlite::{Connection, OpenFlags};
use typed_ulid::{TypedId, Ulid};

#[derive(TypedId)]
#[typed_id(no_prefix, format = "uuid", store = "hex", rusqlite032)]
struct OrderId(Ulid);

#[test]
fn sqlalchemys_uuids_are_read_and_found_with_store_hex() -> rusqlite::Result<()> {
    let file = "../golden/sqlalchemy.sqlite";
    let db = Connection::open_with_flags(file, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    for (number, text) in [
        (0, "01773869-99dd-7b7a-996c-0e4b151b7605"),
        (1, "f47ac10b-58cc-4372-a567-0e02b2c3d479"),
        (2, "12345678-1234-4234-8234-123456789012"),
    ] {
        let id: OrderId =
            db.query_row("SELECT id FROM orders WHERE number = ?", [number], |row| {
                row.get(0)
            })?;
        assert_eq!(id.to_string(), text);
        assert_eq!(
            db.query_row("SELECT number FROM orders WHERE id = ?", [id], |row| row
                .get(0)),
            Ok(number)
        );
    }
    Ok(())
}
