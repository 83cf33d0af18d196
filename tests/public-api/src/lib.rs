//! A type for each option, so that the listing shows what the derives give. A new option is a new row.
//!
//! `rusqlite044` has its row in `tests/builds/versions/rusqlite-0.44`.

include!("options.rs");

options! {
    both {
        name: (name = "Other");
        description: (description = "An ID");
        serde: (serde);
        sqlx: (sqlx);
        sqlx_type_name: (sqlx(type_name = "a_domain"));
        sqlx08: (sqlx08);
        diesel: (diesel);
        sea_orm: (sea_orm);
        postgres_types: (postgres_types);
        rusqlite032: (rusqlite032);
        schemars: (schemars);
        schemars09: (schemars09);
        schemars08: (schemars08);
        utoipa: (utoipa, name = "Other");
        utoipa5: (utoipa5, name = "Other");
        async_graphql: (async_graphql);
        async_graphql_name: (async_graphql(name = "ID"));
        proptest: (proptest);
        arbitrary: (arbitrary);
    }
    ids {
        no_prefix(typed_ulid::Ulid): (no_prefix);
        plain_uuid(typed_ulid::Ulid): (no_prefix, format = "uuid");
        text_options(typed_ulid::Ulid): (prefix = "ord", also_reads(prefix = "order", not_stored), format = "lower");
        also_reads(typed_ulid::Ulid): (prefix = "Ord", separator = "-", format = "hex", also_reads(no_prefix));
        serde_bytes(typed_ulid::Ulid): (prefix = "ord", serde(bytes));
        random(typed_ulid::Ulid): (prefix = "ord", random);
        skip_display(typed_ulid::Ulid): (prefix = "ord", skip(Display));
        skip_from_str(typed_ulid::Ulid): (prefix = "ord", skip(FromStr));
        field_uuid(uuid::Uuid): (prefix = "ord");
        field_ulid(ulid::Ulid): (prefix = "ord");
        store_bytes(typed_ulid::Ulid): (prefix = "ord", store = "bytes", diesel, sea_orm);
        store_text(typed_ulid::Ulid): (prefix = "ord", store = "text", diesel, sea_orm);
    }
}

/// If an impl were not skipped, it would clash with the standard derive's.
pub mod skip {
    #[derive(typed_ulid::TypedId, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
    #[typed_id(prefix = "ord", crate = ::typed_ulid)]
    #[typed_id(skip(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug))]
    pub struct Id(typed_ulid::Ulid);
}
