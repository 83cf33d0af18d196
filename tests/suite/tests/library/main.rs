//! typed-ulid with the libraries that need no database.

mod arbitrary_ids;
mod as_text;
mod documents;
mod graphql;
mod id_enums;
mod manual_links;
mod moving_in;
mod other_crates;
mod plain_uuid;
mod repeatable_vectors;
mod schemas;
mod sea_orm_json;
mod secrets;
mod serde_formats;
mod serde_forms;
mod shared_names;
mod stored_values;
mod typeid_vectors;
