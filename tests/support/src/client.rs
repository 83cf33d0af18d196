//! What a library supplies, and the view of it that the checks use.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::marker::PhantomData;
use std::str::FromStr;

use crate::errors::message_and_causes;
use crate::scratch::RunSql;
use crate::{Scratch, Server};

pub type Outcome<T> = Result<T, Box<dyn Error>>;

/// One library's connection.
pub trait Client: 'static {
    /// Whether `As` has impls for this library, so that an error can advise it.
    const HAS_AS: bool = true;

    /// Whether binding an ID allocates once more than binding a `Uuid`, which lends its bytes.
    const COPIES_BOUND_IDS: bool = false;

    fn open(server: Server, url: &str) -> Self;

    fn run(&mut self, sql: &str) -> Outcome<()>;

    /// False where the library itself refuses every value of a column type.
    fn supports(_: Server, _column: &str) -> bool {
        true
    }

    /// False where the library reads an `Option` without telling us the column's type.
    fn types_nullable_columns(_: Server) -> bool {
        true
    }
}

/// Queries have `?` for a parameter, and return one column.
pub trait Carries<T>: Client {
    fn write(&mut self, sql: &str, ids: &[Option<T>]) -> Outcome<()>;

    fn read(&mut self, sql: &str, ids: &[T]) -> Outcome<Vec<T>>;

    fn read_nullable(&mut self, sql: &str) -> Outcome<Vec<Option<T>>>;
}

/// One ID type in one library.
#[derive(Clone, Copy)]
pub struct IdType {
    /// The `store` option, or "enum".
    pub store: &'static str,
    pub(crate) name: &'static str,
    pub(crate) has_as: bool,
    pub(crate) open: fn(&Scratch) -> Box<dyn TextClient>,
    pub(crate) run_sql: RunSql,
    pub(crate) supports: fn(Server, &str) -> bool,
    pub(crate) types_nullable_columns: fn(Server) -> bool,
}

impl IdType {
    pub fn of<C: Carries<T>, T: Display + FromStr<Err: Debug> + 'static>(
        store: &'static str,
    ) -> Self {
        Self {
            store,
            name: std::any::type_name::<T>().rsplit("::").next().unwrap(),
            has_as: C::HAS_AS,
            open: |database| Box::new(Typed::<C, T>(database.open(), PhantomData)),
            run_sql: |server, url, sql| C::open(server, url).run(sql),
            supports: C::supports,
            types_nullable_columns: C::types_nullable_columns,
        }
    }
}

/// [`Carries`], with each ID as its `Display` text.
pub(crate) trait TextClient {
    fn write(&mut self, sql: &str, ids: &[Option<&str>]) -> Result<(), String>;

    fn read(&mut self, sql: &str, ids: &[&str]) -> Result<Vec<String>, String>;

    fn read_nullable(&mut self, sql: &str) -> Result<Vec<Option<String>>, String>;
}

struct Typed<C, T>(C, PhantomData<T>);

impl<C: Carries<T>, T: Display + FromStr<Err: Debug>> TextClient for Typed<C, T> {
    fn write(&mut self, sql: &str, ids: &[Option<&str>]) -> Result<(), String> {
        let ids: Vec<Option<T>> = ids.iter().map(|id| id.map(parse)).collect();
        self.0.write(sql, &ids).map_err(message_and_causes)
    }

    fn read(&mut self, sql: &str, ids: &[&str]) -> Result<Vec<String>, String> {
        let ids: Vec<T> = ids.iter().copied().map(parse).collect();
        let found = self.0.read(sql, &ids).map_err(message_and_causes)?;
        Ok(found.iter().map(T::to_string).collect())
    }

    fn read_nullable(&mut self, sql: &str) -> Result<Vec<Option<String>>, String> {
        let found = self.0.read_nullable(sql).map_err(message_and_causes)?;
        Ok(found
            .iter()
            .map(|id| id.as_ref().map(T::to_string))
            .collect())
    }
}

fn parse<T: FromStr<Err: Debug>>(text: &str) -> T {
    text.parse().unwrap()
}
