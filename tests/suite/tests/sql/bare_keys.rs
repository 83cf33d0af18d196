//! The flags that the manual gives for each console print keys that the command reads.

use typed_ulid_tests::{Database, Server, X};
use ulid_core::__command::read_any_id;

use crate::console::Console;
use crate::fixtures::{EVERY_DATABASE, key};

#[test]
fn each_console_prints_one_readable_key_to_a_line() {
    for server in EVERY_DATABASE {
        let flags = match server {
            Server::Postgres => "psql -At",
            Server::Sqlite => "sqlite3 -quote -noheader",
            Server::Mysql | Server::Mariadb => "mysql -BN --binary-as-hex",
        };
        assert!(include_str!("../../../../docs/command.md").contains(flags));
        assert!(include_str!("../../../../ulid-cli/src/args.rs").contains(flags));

        let database = Database::with(
            server,
            &format!(
                "CREATE TABLE t (id {}); INSERT INTO t VALUES ({1}), ({1})",
                server.column("native"),
                key(server, X)
            ),
        );
        let console = Console::new(&database).with_flags(flags.split(' ').skip(1));
        let lines = console.run("SELECT id FROM t;");
        let read = lines.iter().map(|line| read_any_id(line, None).unwrap().1);
        assert_eq!(Vec::from_iter(read), [X; 2], "{server:?}");
    }
}
