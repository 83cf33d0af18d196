//! A user's own impls for an older version, in a build where that version's feature is on.

use sqlx::encode::IsNull;
use sqlx::error::BoxDynError;
use sqlx::postgres::{PgArgumentBuffer, PgHasArrayType, PgTypeInfo, PgValueRef};
use sqlx::{Decode, Encode, Postgres, Type};
use support::{Carries, Scratch, Server};
use typed_ulid::{TypedId, Ulid};
use utoipa::PartialSchema;
use utoipa::openapi::{RefOr, Schema};

use crate::with_sqlx::Sqlx;

#[derive(TypedId)]
#[typed_id(prefix = "ord", serde, diesel)]
struct OrderId(Ulid);

impl Type<Postgres> for OrderId {
    fn type_info() -> PgTypeInfo {
        PgTypeInfo::with_name("text")
    }
}

impl PgHasArrayType for OrderId {
    fn array_type_info() -> PgTypeInfo {
        String::array_type_info()
    }
}

impl Encode<'_, Postgres> for OrderId {
    fn encode_by_ref(&self, buffer: &mut PgArgumentBuffer) -> Result<IsNull, BoxDynError> {
        Encode::<Postgres>::encode(self.to_string(), buffer)
    }
}

impl Decode<'_, Postgres> for OrderId {
    fn decode(value: PgValueRef<'_>) -> Result<Self, BoxDynError> {
        Ok(value.as_str()?.parse()?)
    }
}

impl PartialSchema for OrderId {
    fn schema() -> RefOr<Schema> {
        String::schema()
    }
}

impl utoipa::ToSchema for OrderId {}

impl schemars::JsonSchema for OrderId {
    fn schema_name() -> String {
        "OwnName".into()
    }

    fn json_schema(generator: &mut schemars::r#gen::SchemaGenerator) -> schemars::schema::Schema {
        String::json_schema(generator)
    }
}

#[test]
fn the_users_impls_are_the_ones_that_run() {
    let database = Scratch::with::<Sqlx<Postgres>>(Server::Postgres, "");
    let id = OrderId::generate();
    assert_eq!(
        database
            .open::<Sqlx<Postgres>>()
            .read("SELECT ? || ''", &[id])
            .unwrap(),
        [id]
    );
    assert!(OrderId::schema() == String::schema());
    assert_eq!(
        serde_json::to_value(schemars::schema_for!(OrderId)).unwrap()["title"],
        "OwnName"
    );
}
