//! This version's row of the API listing.

include!("../../../../public-api/src/options.rs");

options! {
    both {
        rusqlite044: (rusqlite044);
    }
    ids {}
}
