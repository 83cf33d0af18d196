//! Reads every raw value as every ID type, and writes those that are in a type's form.

use crate::client::TextClient;
use crate::raw_values::{Expected, ID, RAW_VALUES, RawValue};
use crate::{IdType, Scratch, Server};

const POSTGRES_TYPES: &str = "CREATE EXTENSION citext;
    CREATE DOMAIN uuid_domain AS uuid; CREATE DOMAIN text_domain AS text;";

/// Reports every difference from the table at once.
pub fn check(server: Server, types: &[IdType]) {
    let applies = |raw: &&RawValue| {
        raw.servers.contains(&server) && (types[0].supports)(server, column(server, raw))
    };
    let rows: Vec<&RawValue> = RAW_VALUES.iter().filter(applies).collect();
    let mut schema = String::from(if server == Server::Postgres {
        POSTGRES_TYPES
    } else {
        ""
    });
    for (n, raw) in rows.iter().enumerate() {
        let (column, literal) = (column(server, raw), raw.literal);
        schema += &format!(
            "CREATE TABLE t{n} (id {column}, copy {column}); INSERT INTO t{n} (id) VALUES ({literal});"
        );
    }
    let database = Scratch::new(server, types[0].run_sql);
    database.run(&schema);

    let mut faults = String::new();
    for id_type in types {
        let client = &mut *(id_type.open)(&database);
        for (n, raw) in rows.iter().enumerate() {
            let case = Case {
                server,
                id_type,
                raw,
                table: format!("t{n}"),
            };
            if let Err(fault) = case.check(client) {
                faults += &format!(
                    "{} in {}, as {}: {fault}\n",
                    raw.literal,
                    column(server, raw),
                    id_type.name
                );
            }
        }
    }
    assert!(faults.is_empty(), "{faults}");
}

fn column(server: Server, raw: &RawValue) -> &'static str {
    match raw.column {
        "native" | "bytes" | "text" => server.column(raw.column),
        exact => exact,
    }
}

struct Case<'a> {
    server: Server,
    id_type: &'a IdType,
    raw: &'a RawValue,
    table: String,
}

impl Case<'_> {
    fn check(&self, client: &mut dyn TextClient) -> Result<(), String> {
        let select = format!("SELECT id FROM {}", self.table);
        let read = client.read(&select, &[]);
        self.judge(client, read)?;
        if !self.raw.needs_type
            || self.is_own_form()
            || (self.id_type.types_nullable_columns)(self.server)
        {
            let read = client
                .read_nullable(&select)
                .map(|ids| ids.into_iter().flatten().collect());
            self.judge(client, read)
                .map_err(|fault| format!("as an Option, {fault}"))?;
        }
        if self.is_own_form() {
            self.check_writes(client)?;
        }
        Ok(())
    }

    fn is_own_form(&self) -> bool {
        let own = match self.id_type.store {
            "enum" => "text",
            "bytes" if self.server != Server::Postgres => "native",
            store => store,
        };
        matches!(self.raw.expected, Expected::Form(store) if store == own)
    }

    fn judge(
        &self,
        client: &mut dyn TextClient,
        read: Result<Vec<String>, String>,
    ) -> Result<(), String> {
        match (read, self.raw.expected) {
            (Ok(ids), _) if self.is_own_form() && ids == [ID] => self.finds_again(client, &ids),
            (Ok(ids), Expected::RefusedOrFound) => self.finds_again(client, &ids),
            (Err(message), _) if quotes_the_id(&message) => Err(format!("quoted it: {message}")),
            (Err(message), _) if !self.is_own_form() && message.contains(&self.words()) => Ok(()),
            (read, _) => Err(format!("gave {read:?}")),
        }
    }

    /// What a refusal must say.
    fn words(&self) -> String {
        match self.raw.expected {
            Expected::Form(_) if self.id_type.store == "enum" => {
                "Subject, which is stored as prefixed text".into()
            }
            Expected::Form(store) => self.advice(store),
            Expected::Refused(words) => {
                let own = words.iter().find(|(store, _)| *store == self.id_type.store);
                let words: &str = own.map_or("", |(_, words)| words);
                words.replace("{uuid_text}", &self.advice("uuid_text"))
            }
            Expected::RefusedOrFound => "cannot read".into(),
        }
    }

    fn advice(&self, store: &str) -> String {
        let option = format!("`store = \"{store}\"`");
        if !self.id_type.has_as {
            return format!("{option} would fit, or a second ID type with {option}");
        }
        let words = store
            .split('_')
            .map(|word| word[..1].to_uppercase() + &word[1..]);
        let (name, form) = (self.id_type.name, words.collect::<String>());
        format!("{option} would fit, or `As<{name}, form::{form}>`")
    }

    fn finds_again(&self, client: &mut dyn TextClient, ids: &[String]) -> Result<(), String> {
        let found = client.read(
            &format!("SELECT id FROM {} WHERE id = ?", self.table),
            &[&ids[0]],
        )?;
        expect(found == ids, "the ID that was read does not find its row")
    }

    fn check_writes(&self, client: &mut dyn TextClient) -> Result<(), String> {
        let update = format!("UPDATE {} SET copy = ?", self.table);
        let select = format!("SELECT copy FROM {}", self.table);
        client.write(&update, &[Some(ID)])?;
        let equal = client.read(&format!("{select} WHERE copy = {}", self.raw.literal), &[])?;
        expect(equal == [ID], "another value was written")?;

        client.write(&update, &[None])?;
        expect(client.read_nullable(&select)? == [None], "NULL is not None")?;
        expect(client.read(&select, &[]).is_err(), "NULL was read as an ID")
    }
}

fn expect(holds: bool, fault: &str) -> Result<(), String> {
    holds.then_some(()).ok_or_else(|| fault.into())
}

/// Whether a refusal shows the end of the ID, in any encoding and case.
fn quotes_the_id(message: &str) -> bool {
    let message = message.to_lowercase();
    ["cahpxg5", "151b7605", "avqj9sr"]
        .iter()
        .any(|end| message.contains(end))
}
