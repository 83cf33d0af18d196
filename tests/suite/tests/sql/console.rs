//! Runs SQL as a reader does: through `psql`, `mariadb` or `sqlite3`, with `DELIMITER` and all.

use std::io::{Seek, Write};
use std::process::{Command, Stdio};

use sqlx::ConnectOptions;
use sqlx::mysql::MySqlConnectOptions;
use typed_ulid_tests::{Database, Server};

pub struct Console {
    server: Server,
    /// The client and its arguments.
    command: Vec<String>,
}

impl Console {
    pub fn new(database: &Database) -> Self {
        let mut command = Vec::new();
        if database.server == Server::Postgres {
            command.extend(["psql", "-XqAt", "-F\t", &database.url].map(String::from));
        } else if let Some(file) = database.url.strip_prefix("sqlite://") {
            let file = file.trim_end_matches("?mode=rwc");
            command.extend(
                ["sqlite3", "-init", "/dev/null", "-separator", "\t", file].map(String::from),
            );
        } else {
            let options: MySqlConnectOptions = database.url.parse().unwrap();
            command.extend(
                [
                    "mariadb",
                    "--no-defaults",
                    "-N",
                    "--default-character-set=utf8mb4",
                ]
                .map(String::from),
            );
            command.push(format!("--user={}", options.get_username()));
            command.extend(
                options
                    .to_url_lossy()
                    .password()
                    .map(|password| format!("--password={password}")),
            );
            match options.get_socket() {
                Some(socket) => command.push(format!("--socket={}", socket.display())),
                None => command.extend([
                    format!("--host={}", options.get_host()),
                    format!("--port={}", options.get_port()),
                ]),
            }
            command.push(options.get_database().unwrap().to_owned());
        }
        Self {
            server: database.server,
            command,
        }
    }

    /// For MySQL and MariaDB, where the last `--user` counts.
    pub fn logged_in_as(mut self, user: &str, password: &str) -> Self {
        self.command
            .extend([format!("--user={user}"), format!("--password={password}")]);
        self
    }

    pub fn with_flags<'a>(mut self, flags: impl Iterator<Item = &'a str>) -> Self {
        self.command.extend(flags.map(String::from));
        self
    }

    /// The rows, with tabs between their values.
    #[track_caller]
    pub fn run(&self, sql: &str) -> Vec<String> {
        match self.pipe(sql) {
            Ok(rows) => rows,
            Err(error) => panic!("{:?}: {error}", self.server),
        }
    }

    /// Stops at the first error, as a script does.
    pub fn pipe(&self, sql: &str) -> Result<Vec<String>, String> {
        match self.server {
            Server::Postgres => self.feed("--set=ON_ERROR_STOP=1", sql),
            Server::Sqlite => self.feed("-bail", sql),
            _ => self.feed("--skip-force", sql),
        }
    }

    /// Carries on after an error, as an interactive console does.
    pub fn paste(&self, sql: &str) -> Result<Vec<String>, String> {
        match self.server {
            Server::Postgres => self.feed("--set=ON_ERROR_ROLLBACK=on", sql),
            Server::Sqlite => self.feed("-batch", sql),
            _ => self.feed("--force", sql),
        }
    }

    fn feed(&self, option: &str, sql: &str) -> Result<Vec<String>, String> {
        let mut input = tempfile::tempfile().unwrap();
        input.write_all(sql.as_bytes()).unwrap();
        input.rewind().unwrap();
        let output = Command::new(&self.command[0])
            .args(&self.command[1..])
            .arg(option)
            .stdin(Stdio::from(input))
            .output()
            .unwrap();
        let errors = String::from_utf8_lossy(&output.stderr);
        if !output.status.success() || errors.contains("ERROR") {
            // `mariadb` also echoes the failed statement, whose words a test must not take for the error.
            let lines = errors.lines().filter(|line| {
                self.server == Server::Sqlite
                    || line.to_uppercase().starts_with("ERROR")
                    || line.starts_with("psql:")
            });
            return Err(lines.collect::<Vec<_>>().join("\n"));
        }
        Ok(String::from_utf8_lossy(&output.stdout)
            .lines()
            .map(String::from)
            .collect())
    }
}
