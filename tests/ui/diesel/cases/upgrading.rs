// A module for each row of docs/upgrading.md. What is named `old` compiled with 47ddeda.

use diesel::backend::Backend;
use diesel::connection::LoadConnection;
use diesel::deserialize::{self, FromSql, FromSqlRow};
use diesel::dsl::sql;
use diesel::pg::{Pg, PgValue};
use diesel::prelude::*;
use diesel::sql_types::{Binary, Citext, SqlType, Uuid};
use typed_ulid::diesel::IdOf;
use typed_ulid::{As, TypedId, Ulid};

#[derive(TypedId)]
#[typed_id(prefix = "old", store = "text", diesel)]
struct OldId(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "ord", store = "text", diesel)]
struct OrderId(Ulid);

mod own_from_sql {
    use super::*;

    #[derive(SqlType, diesel::query_builder::QueryId)]
    #[diesel(postgres_type(name = "own"))]
    struct Own;

    impl FromSql<Own, Pg> for OldId {
        fn from_sql(value: PgValue<'_>) -> deserialize::Result<Self> {
            Ok(std::str::from_utf8(value.as_bytes())?.parse()?)
        }
    }

    fn old(db: &mut impl LoadConnection<Backend = Pg>) -> QueryResult<Vec<OldId>> {
        sql::<Own>("").load(db)
    }

    impl FromSql<Own, Pg> for OrderId {
        fn from_sql(value: PgValue<'_>) -> deserialize::Result<Self> {
            Ok(std::str::from_utf8(value.as_bytes())?.parse()?)
        }
    }

    impl Queryable<Own, Pg> for OrderId {
        type Row = Self;

        fn build(id: Self) -> deserialize::Result<Self> {
            Ok(id)
        }
    }

    fn fixed(db: &mut impl LoadConnection<Backend = Pg>) -> QueryResult<Vec<OrderId>> {
        sql::<Own>("").load(db)
    }
}

mod any_backend {
    use diesel::expression::{QueryMetadata, SqlLiteral};
    use diesel::query_builder::QueryFragment;

    use super::*;

    fn old<DB>(db: &mut impl LoadConnection<Backend = DB>) -> QueryResult<Vec<OrderId>>
    where
        DB: Backend + QueryMetadata<Binary> + 'static,
        SqlLiteral<Binary>: QueryFragment<DB>,
        OrderId: FromSql<Binary, DB>,
    {
        sql::<Binary>("").load(db)
    }

    fn fixed<DB>(db: &mut impl LoadConnection<Backend = DB>) -> QueryResult<Vec<OrderId>>
    where
        DB: Backend + QueryMetadata<Binary> + 'static,
        SqlLiteral<Binary>: QueryFragment<DB>,
        OrderId: FromSqlRow<Binary, DB>,
    {
        sql::<Binary>("").load(db)
    }
}

mod own_row {
    use super::*;

    #[derive(TypedId)]
    #[typed_id(prefix = "cus", diesel)]
    struct CustomerId(Ulid);

    fn old<T: Queryable<Uuid, Pg, Row = T>>() {}
    fn fixed<T: FromSqlRow<Uuid, Pg>>() {}

    const _: fn() = old::<CustomerId>;
    const _: fn() = fixed::<CustomerId>;
}

mod citext {
    use super::*;

    #[derive(TypedId)]
    #[typed_id(prefix = "old", store = "text", diesel)]
    struct OldId(Ulid);

    impl FromSql<IdOf<OldId, Citext>, Pg> for OldId {
        fn from_sql(value: PgValue<'_>) -> deserialize::Result<Self> {
            Ok(std::str::from_utf8(value.as_bytes())?.parse()?)
        }
    }

    fn fixed(db: &mut impl LoadConnection<Backend = Pg>) -> QueryResult<Vec<OrderId>> {
        sql::<IdOf<OrderId, Citext>>("").load(db)
    }
}

mod both_traits {
    use std::fmt::{self, Debug, Display, Formatter};

    use super::{As, OrderId};

    fn old(id: As<OrderId, typed_ulid::form::Bare>, f: &mut Formatter<'_>) -> fmt::Result {
        id.fmt(f)
    }

    fn fixed(id: As<OrderId, typed_ulid::form::Bare>, f: &mut Formatter<'_>) -> fmt::Result {
        Debug::fmt(&id, f)?;
        Display::fmt("", f)
    }
}

mod two_globs {
    mod old {
        use axum::extract::*;
        use typed_ulid::form::*;

        fn handle(_: Path<String>, _: Form<Bare>) {}
    }

    mod fixed {
        use axum::extract::Form;
        use axum::extract::*;
        use typed_ulid::form::*;

        fn handle(_: Path<String>, _: Form<Bare>) {}
    }
}

fn main() {}
