use std::path::PathBuf;
use std::{env, fs, thread};

use typed_ulid::{Encoding, Ulid};

use crate::errors::message_and_causes;
use crate::{Client, Outcome, Server};

/// Connects to a URL and runs some statements.
pub(crate) type RunSql = fn(Server, &str, &str) -> Outcome<()>;

/// A new, empty database, which is removed when this is dropped.
pub struct Scratch {
    pub server: Server,
    pub url: String,
    name: String,
    run_sql: RunSql,
}

impl Scratch {
    /// Makes the database and runs `sql` in it, both through `C`.
    #[track_caller]
    pub fn with<C: Client>(server: Server, sql: &str) -> Self {
        let database = Self::new(server, |server, url, sql| C::open(server, url).run(sql));
        if !sql.is_empty() {
            database.run(sql);
        }
        database
    }

    pub fn new(server: Server, run_sql: RunSql) -> Self {
        let suffix = Ulid::generate().encode(Encoding::Base32Lower);
        let mut database = Self {
            server,
            url: String::new(),
            name: format!("typed_ulid_{suffix}"),
            run_sql,
        };
        let name: &str = &database.name;
        database.url = if server == Server::Sqlite {
            fs::create_dir(database.folder()).unwrap();
            format!("sqlite://{}/db?mode=rwc", database.folder().display())
        } else {
            let admin_url = server.admin_url();
            database
                .run_at(&admin_url, &format!("CREATE DATABASE {name}"))
                .unwrap();
            let (address, options) =
                admin_url.split_at(admin_url.find('?').unwrap_or(admin_url.len()));
            format!("{}/{name}{options}", address.rsplit_once('/').unwrap().0)
        };
        database
    }

    pub fn open<C: Client>(&self) -> C {
        C::open(self.server, &self.url)
    }

    #[track_caller]
    pub fn run(&self, sql: &str) {
        self.try_run(sql).unwrap();
    }

    pub fn try_run(&self, sql: &str) -> Result<(), String> {
        self.run_at(&self.url, sql)
    }

    /// On a thread of its own, because a client may start a runtime inside an async test.
    fn run_at(&self, url: &str, sql: &str) -> Result<(), String> {
        let run = || (self.run_sql)(self.server, url, sql).map_err(message_and_causes);
        thread::scope(|scope| scope.spawn(run).join().unwrap())
    }

    fn folder(&self) -> PathBuf {
        env::temp_dir().join(&self.name)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let force = match self.server {
            // The database was never made.
            _ if self.url.is_empty() => return,
            Server::Sqlite => return fs::remove_dir_all(self.folder()).unwrap(),
            Server::Postgres => "(FORCE)",
            Server::Mysql | Server::Mariadb => "",
        };
        let remove = format!("DROP DATABASE {} {force}", self.name);
        self.run_at(&self.server.admin_url(), &remove).unwrap();
    }
}
