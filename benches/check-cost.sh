#!/usr/bin/env bash
# Prints how long `cargo check` takes for many ID types, as a Markdown table. Times are CPU seconds.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/../scripts/common.sh"
make_scratch_folder
export CARGO_TARGET_DIR=$root/target/check-cost CARGO_INCREMENTAL=0
cd "$folder"

cat >Cargo.toml <<TOML
package = { name = "user", edition = "2024" }
lib = { path = "lib.rs" }
[dependencies]
typed-ulid = { path = '$root', features = ["serde", "sqlx09-postgres", "diesel2-postgres"] }
diesel = { version = "2", default-features = false, features = ["postgres_backend", "uuid"] }
diesel-derive-newtype = "2"
serde = { version = "1", features = ["derive"] }
sqlx = { version = "0.9", default-features = false, features = ["derive", "postgres", "uuid"] }
uuid = { version = "1", features = ["serde"] }
TOML

# Usage: ids COUNT OPTIONS
ids() {
    for ((n = 0; n < $1; n++)); do
        printf '#[derive(typed_ulid::TypedId)] #[typed_id(prefix = "resource_%03d", %s)] pub struct Id%d(typed_ulid::Ulid);\n' $n "$2" $n
    done
}

distinct_ids() {
    ids "$1" serde
    echo "typed_ulid::assert_distinct_prefixes!($(seq -s, -f 'Id%g' 0 $(($1 - 1))));"
}

id_enum() {
    ids "$1" serde
    echo '#[derive(typed_ulid::IdEnum)] #[typed_id(serde)] pub enum Resource {'
    seq 0 $(($1 - 1)) | sed 's/.*/V&(Id&),/'
    echo '}'
}

uuid_newtypes() {
    for ((n = 0; n < $1; n++)); do
        cat <<RUST
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug, serde::Serialize, serde::Deserialize)]
#[derive(sqlx::Type, diesel_derive_newtype::DieselNewType)]
#[serde(transparent)]
#[sqlx(transparent)]
pub struct Id$n(uuid::Uuid);
impl std::fmt::Display for Id$n {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result { self.0.fmt(f) }
}
impl std::str::FromStr for Id$n {
    type Err = uuid::Error;
    fn from_str(text: &str) -> Result<Self, Self::Err> { text.parse().map(Self) }
}
RUST
    done
}

# Each row is its work, our source and the peer's.
rows=(
    '200 types with serde, sqlx and diesel, against `Uuid` newtypes|ids 200 serde,sqlx,diesel|uuid_newtypes 200'
    '400 types with `assert_distinct_prefixes!`, against none|distinct_ids 400|ids 400 serde'
    'The same for 1,000 types|distinct_ids 1000|ids 1000 serde'
    '50 types and their enum, against the types alone|id_enum 50|ids 50 serde'
    'The same for 200 types|id_enum 200|ids 200 serde'
)

# Usage: record FILE SOURCE_COMMAND
record() {
    local TIMEFORMAT='%U %S'
    $2 >lib.rs
    { time cargo check --quiet 2>&3; } 3>&2 2>>"$1.times"
}

least_seconds() {
    awk '{ printf "%.2f\n", $1 + $2 }' "$1.times" | sort -n | head -n 1
}

: >lib.rs
cargo check --quiet
# The cases take turns, so that a noisy minute slows them all.
for _ in $(seq "${ROUNDS:-5}"); do
    for row in "${!rows[@]}"; do
        IFS='|' read -r _ ours peer <<<"${rows[row]}"
        record "ours$row" "$ours"
        record "peer$row" "$peer"
    done
done

printf "| \`cargo check\` of | Ours, s | Peer, s | Ours over the peer's |\n|---|--:|--:|--:|\n"
for row in "${!rows[@]}"; do
    echo "${rows[row]%%|*}|$(least_seconds "ours$row")|$(least_seconds "peer$row")" |
        awk -F'|' '{ printf "| %s | %s | %s | %.2f |\n", $1, $2, $3, $2 / $3 }'
done
