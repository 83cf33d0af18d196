//! An ID as an expression.

use core::fmt;
use core::marker::PhantomData;

use diesel::backend::Backend;
use diesel::expression::AsExpression;
use diesel::serialize::{self, Output, ToSql};
use diesel::sql_types::{SingleValue, SqlType};

/// A value that is bound as the SQL type `ST`. We cannot put diesel's `AsExpression` derive on a user's type, and the
/// expression type that the derive uses is private. So this wrapper has the derive, and each ID forwards to it:
/// <https://docs.rs/crate/diesel/2.4.1/source/src/expression/mod.rs>.
#[doc(hidden)]
#[derive(AsExpression, Clone, Copy)]
#[diesel(sql_type = ST)]
pub struct Bind<ST: SqlType + SingleValue, V>(V, PhantomData<ST>);

#[doc(hidden)]
pub type Bound<ST, V> = <Bind<ST, V> as AsExpression<ST>>::Expression;

impl<ST: SqlType + SingleValue, V> Bind<ST, V> {
    pub fn expression(value: V) -> Bound<ST, V> {
        AsExpression::<ST>::as_expression(Self(value, PhantomData))
    }
}

impl<ST: SqlType + SingleValue, V: ToSql<ST, DB>, DB: Backend> ToSql<ST, DB> for Bind<ST, V> {
    fn to_sql<'b>(&'b self, out: &mut Output<'b, '_, DB>) -> serialize::Result {
        self.0.to_sql(out)
    }
}

impl<ST: SqlType + SingleValue, V: fmt::Debug> fmt::Debug for Bind<ST, V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
