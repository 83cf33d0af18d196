//! typed-ulid with the libraries that need no database.

mod other_crates;
mod schemas;
mod serde_formats;
mod serde_forms;
mod stored_values;
mod typeid_vectors;
