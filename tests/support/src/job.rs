//! The queries that a service runs, in plain SQL.

use typed_ulid::{TypedId, Ulid};

use crate::client::TextClient;
use crate::{IdType, PAGE, Scratch, Server, Shop};

/// It has the text of every type in `every_id_type!`.
#[derive(TypedId)]
#[typed_id(prefix = "ord")]
struct Id(Ulid);

/// `Subject`'s variants in the order of their text, which is not the order of the variants.
const SUBJECTS: [&str; 6] = [
    DEPLOYS[0],
    "cus_02LtWS4GyBLs26RaVQJ9Sr",
    "cus_02ltws4gybls26ravqj9sr",
    "ord_01EWW6K6EXQDX5JV0E9CAHPXG5",
    "ord_7ZZZZZZZZZZZZZZZZZZZZZZZZZ",
    "ord_line_01773869-99dd-7b7a-996c-0e4b151b7605",
];

const DEPLOYS: [&str; 2] = [
    "Dep-0177386999ddbb7a596c0e4b151b7605",
    "Dep-ffffffffffffffffffffffffffffffff",
];

/// Nil, version 7, version 4 and the maximum, in order.
const UUIDS: [&str; 4] = [
    "00000000-0000-0000-0000-000000000000",
    "01773869-99dd-7b7a-996c-0e4b151b7605",
    "f47ac10b-58cc-4372-a567-0e02b2c3d479",
    "ffffffff-ffff-ffff-ffff-ffffffffffff",
];

pub fn check(server: Server, types: &[IdType]) {
    for id_type in types {
        println!("as {}", id_type.name);
        let (database, id) = (
            Scratch::new(server, id_type.run_sql),
            server.column(id_type.store),
        );
        database.run(&format!(
            "CREATE TABLE customers (id {id} PRIMARY KEY);
             CREATE TABLE orders (id {id} PRIMARY KEY, customer_id {id},
                                  FOREIGN KEY (customer_id) REFERENCES customers (id))"
        ));
        run_shop(&mut *(id_type.open)(&database)).unwrap();
        if id_type.store == "enum" {
            find_each_others_rows(server, &[*id_type], &SUBJECTS);
        }
    }
}

fn run_shop(db: &mut dyn TextClient) -> Result<(), String> {
    let shop = Shop::<Id, Id>::generate();
    let text = |ids: &[Id]| ids.iter().map(Id::to_string).collect::<Vec<String>>();
    let (ids, customers) = (text(&shop.ids()), text(&shop.customers));
    let owners: Vec<Option<String>> = shop
        .orders
        .iter()
        .map(|(_, owner)| owner.map(String::from))
        .collect();

    db.write(
        "INSERT INTO customers VALUES (?), (?)",
        &[Some(&customers[0]), Some(&customers[1])],
    )?;
    let row = |n: usize| [Some(&*ids[n]), owners[n].as_deref().filter(|_| n > 0)];
    let values: Vec<Option<&str>> = (0..ids.len()).rev().flat_map(row).collect();
    db.write(
        &format!(
            "INSERT INTO orders VALUES {}",
            vec!["(?, ?)"; ids.len()].join(", ")
        ),
        &values,
    )?;
    db.write(
        "UPDATE orders SET customer_id = ? WHERE id = ?",
        &[owners[0].as_deref(), Some(&ids[0])],
    )?;

    for id in &ids {
        assert_eq!(
            db.read("SELECT id FROM orders WHERE id = ?", &[id])?,
            [&**id]
        );
    }
    assert_eq!(
        db.read_nullable("SELECT customer_id FROM orders ORDER BY id")?,
        owners
    );

    let join = "SELECT o.id FROM orders o JOIN customers c ON c.id = o.customer_id WHERE c.id = ? ORDER BY o.id";
    assert_eq!(
        db.read(join, &[&customers[1]])?,
        text(&shop.orders_of(Some(shop.customers[1])))
    );

    let within = "SELECT id FROM orders WHERE id IN (?, ?, ?) ORDER BY id";
    assert_eq!(
        db.read(within, &[&ids[9], &customers[0], &ids[3]])?,
        [&*ids[3], &*ids[9]]
    );

    let (mut cursor, end) = (
        shop.millisecond().start.to_string(),
        shop.millisecond().end.to_string(),
    );
    let next = format!("SELECT id FROM orders WHERE id > ? AND id < ? ORDER BY id LIMIT {PAGE}");
    for expected in [&ids[1..=PAGE], &ids[PAGE + 1..=PAGE + 1], &[]] {
        let mut page = db.read(&next, &[&cursor, &end])?;
        assert_eq!(page, expected);
        cursor = page.pop().unwrap_or(cursor);
    }
    Ok(())
}

/// For `DeployId`, whose text has a capital, another separator and hex digits.
pub fn keep_own_text(server: Server, id_type: IdType) {
    let (database, [first, last]) = (Scratch::new(server, id_type.run_sql), DEPLOYS);
    database.run(&format!(
        "CREATE TABLE t (id {}, n int); INSERT INTO t VALUES ('{first}', 1), ('{}', 2), ('{}', 3)",
        server.column("text"),
        first.replace('-', "_"),
        first.replace("ddbb", "DDBB"),
    ));
    let mut db = (id_type.open)(&database);
    db.write("INSERT INTO t VALUES (?, 4)", &[Some(last)])
        .unwrap();
    let select = format!("SELECT id FROM t WHERE id IN (?, '{last}') ORDER BY id");
    assert_eq!(db.read(&select, &[first]).unwrap(), DEPLOYS);
    for (n, words) in [(2, "expected prefix `Dep-`"), (3, "another letter case")] {
        let error = db
            .read(&format!("SELECT id FROM t WHERE n = {n}"), &[])
            .unwrap_err();
        assert!(error.contains(words), "{error}");
    }
}

/// For `Uuid` and a type with `no_prefix, format = "uuid"`.
pub fn share_uuids(server: Server, uuid: IdType, id: IdType) {
    find_each_others_rows(server, &[uuid, id], &UUIDS);
}

/// Each of `types`, which have one `store`, writes a table. All of them sort it and find its rows.
pub fn find_each_others_rows(server: Server, types: &[IdType], sorted: &[&str]) {
    let (database, column) = (
        Scratch::new(server, types[0].run_sql),
        server.column(types[0].store),
    );
    let tables = (0..types.len()).map(|n| format!("CREATE TABLE t{n} (id {column} PRIMARY KEY);"));
    database.run(&tables.collect::<String>());
    let mut clients: Vec<_> = types
        .iter()
        .map(|id_type| (id_type.open)(&database))
        .collect();
    for n in 0..types.len() {
        for id in sorted.iter().rev() {
            clients[n]
                .write(&format!("INSERT INTO t{n} VALUES (?)"), &[Some(id)])
                .unwrap();
        }
        for reader in &mut clients {
            assert_eq!(
                reader
                    .read(&format!("SELECT id FROM t{n} ORDER BY id"), &[])
                    .unwrap(),
                sorted
            );
            for id in sorted {
                assert_eq!(
                    reader
                        .read(&format!("SELECT id FROM t{n} WHERE id = ?"), &[id])
                        .unwrap(),
                    [*id]
                );
            }
        }
    }
}
