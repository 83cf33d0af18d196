//! diesel as a client of the shared checks.

use std::marker::PhantomData;

use diesel::QueryResult;
use diesel::backend::Backend;
use diesel::query_builder::{AstPass, Query, QueryFragment, QueryId};
use diesel::serialize::ToSql;
use diesel::sql_types::HasSqlType;

pub struct Diesel<C>(pub C);

/// A query whose parameters and one column have the type `ST`. Unlike `sql_query`, it is loaded
/// through `Queryable`, as the query builder's are.
pub struct Sql<'a, ST, T>(&'a str, &'a [T], PhantomData<ST>);

impl<'a, ST, T> Sql<'a, ST, T> {
    pub fn new(sql: &'a str, values: &'a [T]) -> Self {
        Self(sql, values, PhantomData)
    }
}

impl<ST, T: ToSql<ST, DB>, DB: Backend + HasSqlType<ST>> QueryFragment<DB> for Sql<'_, ST, T> {
    fn walk_ast<'b>(&'b self, mut out: AstPass<'_, 'b, DB>) -> QueryResult<()> {
        let mut values = self.1.iter();
        for piece in self.0.split('?') {
            out.push_sql(piece);
            if let Some(value) = values.next() {
                out.push_bind_param::<ST, T>(value)?;
            }
        }
        Ok(())
    }
}

impl<ST, T> QueryId for Sql<'_, ST, T> {
    type QueryId = ();
    const HAS_STATIC_QUERY_ID: bool = false;
}

impl<ST, T> Query for Sql<'_, ST, T> {
    type SqlType = ST;
}

impl<ST, T, C> diesel::RunQueryDsl<C> for Sql<'_, ST, T> {}

/// `$native` is the SQL type of the default `store`, and `$scheme` replaces `mysql:` in a URL.
macro_rules! diesel_client {
    ($connection:ty, $native:ident $(, $scheme:literal)?) => {
        impl support::Client for Diesel<$connection> {
            fn open(_: support::Server, url: &str) -> Self {
                let url = url.replace("?socket=", "?unix_socket=")$(.replacen("mysql:", $scheme, 1))?;
                Self(diesel::Connection::establish(&url).unwrap())
            }

            fn run(&mut self, sql: &str) -> support::Outcome<()> {
                Ok(diesel::connection::SimpleConnection::batch_execute(&mut self.0, sql)?)
            }

            fn types_nullable_columns(server: support::Server) -> bool {
                server != support::Server::Postgres
            }
        }

        diesel_carries!($connection: crate::ids::NativeId => $native, crate::ids::UuidFieldId => $native,
            crate::ids::BytesId => Binary, crate::ids::DeployId => Text,
            crate::ids::TextId => Text, crate::ids::BareId => Text, crate::ids::BareLowerId => Text,
            crate::ids::UuidTextId => Text, crate::ids::HexId => Text, crate::ids::Subject => Text);
    };
}

macro_rules! diesel_carries {
    ($connection:ty: $($id:ty => $column:ident),*) => {$(
        const _: () = {
            use support::{Carries, Outcome};
            use diesel::RunQueryDsl;
            use diesel::sql_types::{$column, Nullable};

            use crate::with_diesel::{Diesel, Sql};

            impl Carries<$id> for Diesel<$connection> {
                fn write(&mut self, sql: &str, ids: &[Option<$id>]) -> Outcome<()> {
                    Sql::<Nullable<$column>, _>::new(sql, ids).execute(&mut self.0)?;
                    Ok(())
                }

                fn read(&mut self, sql: &str, ids: &[$id]) -> Outcome<Vec<$id>> {
                    Ok(Sql::<$column, _>::new(sql, ids).load(&mut self.0)?)
                }

                fn read_nullable(&mut self, sql: &str) -> Outcome<Vec<Option<$id>>> {
                    Ok(Sql::<Nullable<$column>, Option<$id>>::new(sql, &[]).load(&mut self.0)?)
                }
            }
        };
    )*};
}
