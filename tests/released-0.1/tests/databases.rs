use diesel::backend::Backend;
use diesel::deserialize::{FromSql, FromSqlRow, Queryable};
use diesel::expression::AsExpression;
use diesel::prelude::{ExpressionMethods, QueryDsl};
use diesel::serialize::ToSql;
use diesel::sql_types::{Binary, Bpchar, HasSqlType, Nullable, SingleValue, SqlType, Text, Uuid};
use released_0_1::*;
use sqlx::postgres::PgHasArrayType;
use sqlx::{Database, Decode, Encode, MySql, Postgres, Sqlite, Type, TypeInfo};
use typed_ulid::diesel::IdOf;
use typed_ulid::{As, form};

fn sqlx_type<T, DB: Database>() -> DB::TypeInfo
where
    T: Type<DB> + for<'a> Encode<'a, DB> + for<'a> Decode<'a, DB>,
{
    T::type_info()
}

#[test]
fn sqlx_sends_the_same_types() {
    macro_rules! check {
        ($($id:ty, $form:ident: $oid:literal $array_oid:literal $sqlite:literal $mysql:literal;)*) => {$(
            check!(@one $id, $oid $array_oid $sqlite $mysql);
            check!(@one As<OrderId, form::$form>, $oid $array_oid $sqlite $mysql);
        )*};
        (@one $id:ty, $oid:literal $array_oid:literal $sqlite:literal $mysql:literal) => {
            assert_eq!(sqlx_type::<$id, Postgres>().oid().unwrap().0, $oid);
            assert_eq!(<$id>::array_type_info().oid().unwrap().0, $array_oid);
            assert_eq!(sqlx_type::<$id, Sqlite>().name(), $sqlite);
            assert_eq!(sqlx_type::<$id, MySql>().name(), $mysql);
        };
    }
    check! {
        NativeId, Native: 2950 2951 "BLOB" "BLOB";
        BytesId, Bytes: 17 1001 "BLOB" "BLOB";
        TextId, Text: 1043 1015 "TEXT" "VARCHAR";
        BareId, Bare: 1043 1015 "TEXT" "VARCHAR";
        BareLowerId, BareLower: 1043 1015 "TEXT" "VARCHAR";
        UuidTextId, UuidText: 1043 1015 "TEXT" "VARCHAR";
    }
}

fn fits<T, ST: SqlType + SingleValue, DB: Backend + HasSqlType<ST>>()
where
    T: ToSql<ST, DB> + ToSql<Nullable<ST>, DB> + FromSql<ST, DB> + Queryable<ST, DB>,
    T: FromSqlRow<ST, DB> + AsExpression<ST> + AsExpression<Nullable<ST>>,
    for<'a> &'a T: AsExpression<ST>,
    for<'a, 'b> &'a &'b T: AsExpression<ST>,
{
}

macro_rules! columns {
    ($backend:ty, $native:ty, $text:ty) => {
        columns!(@each $backend: NativeId Native $native, BytesId Bytes Binary, TextId Text $text);
        columns!(@each $backend: BareId Bare $text, BareLowerId BareLower $text, UuidTextId UuidText $text);
    };
    (@each $backend:ty: $($id:ident $form:ident $column:ty),*) => {$(
        const _: [fn(); 4] = [
            fits::<$id, $column, $backend>,
            fits::<$id, IdOf<$id, $column>, $backend>,
            fits::<As<OrderId, form::$form>, $column, $backend>,
            fits::<As<OrderId, form::$form>, IdOf<OrderId, $column>, $backend>,
        ];
    )*};
}

columns!(diesel::pg::Pg, Uuid, Text);
columns!(diesel::pg::Pg, Uuid, Bpchar);
columns!(diesel::mysql::Mysql, Binary, Text);
columns!(diesel::mariadb::Mariadb, Binary, Text);
columns!(diesel::sqlite::Sqlite, Binary, Text);

diesel::table! {
    orders (id) {
        id -> typed_ulid::diesel::IdOf<released_0_1::OrderId, Uuid>,
        note -> typed_ulid::diesel::IdOf<released_0_1::TextId, Text>,
    }
}

#[test]
fn diesel_builds_a_checked_query() {
    let id = OrderId::generate();
    let query = orders::table
        .filter(orders::id.eq(id))
        .select(diesel::dsl::max(orders::note));
    let shown = diesel::debug_query::<diesel::pg::Pg, _>(&query).to_string();
    assert!(shown.contains(&id.to_string()), "{shown}");
}
