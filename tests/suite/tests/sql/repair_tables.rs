//! The manual's tables with text keys, and its find and repair recipes for them.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use typed_ulid::{Encoding, Ulid};
use typed_ulid_tests::{Database, Server, sql_in_manual};

use crate::console::Console;
use crate::fixtures::{shop_tables, with_functions};

/// The options of an ID type that is stored as text.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub prefix: &'static str,
    pub separator: &'static str,
    pub format: &'static str,
    pub store: &'static str,
}

impl Options {
    pub const AS_PRINTED: Self = Self {
        prefix: "cus",
        separator: "_",
        format: "upper",
        store: "text",
    };

    pub fn all() -> Vec<Self> {
        let printed = Self::AS_PRINTED;
        let formats = ["upper", "lower", "typeid", "base62", "uuid", "hex"]
            .map(|format| Self { format, ..printed });
        let stores =
            ["bare", "bare_lower", "uuid_text", "hex"].map(|store| Self { store, ..printed });
        let no_prefix = ["upper", "uuid"].map(|format| Self {
            prefix: "",
            format,
            ..printed
        });
        let other_heads = [
            ("Dep", "_", "upper"),
            ("cus", "-", "uuid"),
            ("cus", ":", "lower"),
        ]
        .map(|(prefix, separator, format)| Self {
            prefix,
            separator,
            format,
            ..printed
        });
        [&formats[..], &stores, &no_prefix, &other_heads].concat()
    }

    pub fn head(self) -> String {
        match self.prefix {
            "" => String::new(),
            prefix => format!("{prefix}{}", self.separator),
        }
    }

    /// The find's `head` and `form`, by the manual's table.
    fn head_and_form(self) -> (String, &'static str) {
        let (head, form) = match self.store {
            "text" => (self.head(), self.format),
            store => (String::new(), store),
        };
        match form {
            "bare" => (head, "upper"),
            "typeid" | "bare_lower" => (head, "lower"),
            "uuid_text" => (head, "uuid"),
            _ => (head, form),
        }
    }

    /// What such a type stores.
    pub fn text(self, id: Ulid) -> String {
        let (head, form) = self.head_and_form();
        let encoding = match form {
            "upper" => Encoding::Base32,
            "lower" => Encoding::Base32Lower,
            "uuid" => Encoding::Uuid,
            "hex" => Encoding::Hex,
            "base62" => Encoding::Base62,
            _ => panic!("no such form: {form}"),
        };
        format!("{head}{}", id.encode(encoding))
    }
}

pub fn find_recipe(server: Server) -> &'static str {
    match server {
        Server::Postgres => sql_in_manual("PostgreSQL: find IDs in another form"),
        _ => sql_in_manual("MySQL, MariaDB: find IDs in another form"),
    }
}

pub fn repair_recipe(server: Server) -> &'static str {
    match server {
        Server::Postgres => sql_in_manual("PostgreSQL: repair the IDs"),
        _ => sql_in_manual("MySQL, MariaDB: repair the IDs"),
    }
}

pub struct Tables {
    pub console: Console,
    server: Server,
    _database: Database,
}

/// The customers, and each order with its customer.
pub type Contents = BTreeSet<String>;

impl Tables {
    pub fn new(server: Server) -> Self {
        Self::with_schema(server, |schema| schema)
    }

    pub fn with_column(server: Server, column: &str) -> Self {
        Self::with_schema(server, |schema| {
            schema.replace(server.column("text"), column)
        })
    }

    pub fn with_schema(server: Server, edit: impl FnOnce(String) -> String) -> Self {
        let database = with_functions(server);
        database.run(&edit(
            shop_tables(server).replace(server.column("native"), server.column("text")),
        ));
        Self {
            console: Console::new(&database),
            server,
            _database: database,
        }
    }

    /// Replaces the rows with these customers, an order for each, and an order with no customer.
    pub fn fill(&self, customers: &[String]) -> Contents {
        let mut sql =
            "DELETE FROM orders; DELETE FROM customers; INSERT INTO orders VALUES ('none', NULL);"
                .to_owned();
        for (order, id) in customers.iter().enumerate() {
            sql += &format!(
                "INSERT INTO customers VALUES ('{id}'); INSERT INTO orders VALUES ('{order}', '{id}');"
            );
        }
        self.console.run(&sql);
        contents_of(customers)
    }

    pub fn contents(&self) -> Contents {
        let select = "SELECT CONCAT('customer ', REPLACE(id, '\n', '<LF>'), '.') FROM customers;
                      SELECT CONCAT(id, ' ', REPLACE(COALESCE(customer_id, 'NULL'), '\n', '<LF>'), '.') FROM orders";
        self.console.run(select).into_iter().collect()
    }

    /// Runs the find after `setup`, with only its options changed, and counts what it lists.
    pub fn find(&self, setup: &str, options: Options) -> usize {
        let (prefix, (head, form)) = (options.prefix, options.head_and_form());
        let (printed, wanted) = match self.server {
            Server::Postgres => (
                "('cus', 'cus_', 'upper')",
                format!("('{prefix}', '{head}', '{form}')"),
            ),
            _ => (
                "@prefix = 'cus', @head = 'cus_', @form = 'upper'",
                format!("@prefix = '{prefix}', @head = '{head}', @form = '{form}'"),
            ),
        };
        let recipe = find_recipe(self.server);
        assert_eq!(recipe.matches(printed).count(), 1);
        let listing = self.console.run(&format!(
            "DROP TABLE IF EXISTS typed_ulid_repairs; {setup}\n{}",
            recipe.replace(printed, &wanted)
        ));
        if form == "base62" {
            self.fill_in_base62();
        }
        // A value with a line feed takes two lines, and only one has the tab.
        listing.iter().filter(|line| line.contains('\t')).count()
    }

    pub fn repair(&self, setup: &str) -> Result<Vec<String>, String> {
        let recipe = repair_recipe(self.server);
        self.console.paste(&format!("{setup}\n{recipe}"))
    }

    fn fill_in_base62(&self) {
        let page = include_str!("../../../../docs/existing-tables.md");
        let recipe = page
            .split("```")
            .find_map(|block| block.strip_prefix("sh\n# Fill in new_id for base62"));
        let script = format!(
            r#"client=("$@"); db() {{ "${{client[@]}}"; }}; PATH=$COMMAND_FOLDER:$PATH{}"#,
            recipe.unwrap()
        );
        let status = Command::new("bash")
            .args(["-c", &script, "bash"])
            .args(&self.console.command)
            .env("COMMAND_FOLDER", COMMAND.parent().unwrap())
            .status();
        assert!(status.unwrap().success());
    }
}

pub fn contents_of(customers: &[String]) -> Contents {
    let mut rows = Contents::from(["none NULL.".to_owned()]);
    for (order, id) in customers.iter().enumerate() {
        let id = id.replace('\n', "<LF>");
        rows.extend([format!("customer {id}."), format!("{order} {id}.")]);
    }
    rows
}

/// The `typed-ulid` command. Cargo gives a test the path only of its own package's programs.
static COMMAND: LazyLock<PathBuf> = LazyLock::new(|| {
    let build = Command::new(env!("CARGO"))
        .args([
            "build",
            "--locked",
            "--package=typed-ulid-cli",
            "--message-format=json",
        ])
        .current_dir(Path::new(env!("CARGO_MANIFEST_DIR")))
        .output()
        .unwrap();
    assert!(
        build.status.success(),
        "{}",
        String::from_utf8_lossy(&build.stderr)
    );
    let mut messages =
        serde_json::Deserializer::from_slice(&build.stdout).into_iter::<serde_json::Value>();
    messages
        .find_map(|message| message.unwrap()["executable"].as_str().map(PathBuf::from))
        .unwrap()
});
