#!/usr/bin/env bash
# Prints what 60 ID types and their row structs add to a program's build, against `Uuid` newtypes, as a
# Markdown table. Times are CPU seconds. It needs GNU `size`.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/../scripts/common.sh"
make_scratch_folder
export CARGO_TARGET_DIR=$root/target/type-cost CARGO_INCREMENTAL=0
cd "$folder"

cat >Cargo.toml <<TOML
package = { name = "user", edition = "2024" }
bin = [{ name = "user", path = "main.rs" }]
[dependencies]
typed-ulid = { path = '$root', features = ["serde", "sqlx09-postgres"] }
serde = { version = "1", features = ["derive"] }
serde_json = "1"
sqlx = { version = "0.9", default-features = false, features = ["derive", "postgres", "uuid"] }
uuid = { version = "1", features = ["serde", "v7"] }
TOML

ours() {
    echo "#[derive(typed_ulid::TypedId)] #[typed_id(prefix = \"resource$1\", serde, sqlx)] struct Id$1(typed_ulid::Ulid);"
}

peer() {
    cat <<RUST
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug, serde::Serialize, serde::Deserialize, sqlx::Type)]
#[serde(transparent)]
#[sqlx(transparent)]
struct Id$1(uuid::Uuid);
impl Id$1 {
    fn generate() -> Self { Self(uuid::Uuid::now_v7()) }
}
impl std::fmt::Display for Id$1 {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result { self.0.fmt(f) }
}
impl std::str::FromStr for Id$1 {
    type Err = uuid::Error;
    fn from_str(text: &str) -> Result<Self, Self::Err> { text.parse().map(Self) }
}
RUST
}

# Usage: program ours|peer COUNT. Each type has a row struct, which also refers to the next type.
program() {
    echo 'use sqlx::{Arguments, FromRow, error::BoxDynError, postgres::{PgArguments, PgRow}};'
    for ((n = 0; n < $2; n++)); do
        $1 $n
        cat <<RUST
#[derive(serde::Serialize, serde::Deserialize, FromRow)]
struct Row$n { id: Id$n, parent$n: Option<Id$n>, owner$n: Id$(((n + 1) % $2)), total$n: i64 }
fn use$n(text: &str, row: &PgRow, arguments: &mut PgArguments) -> Result<String, BoxDynError> {
    let parsed: Id$n = text.parse()?;
    let body: Row$n = serde_json::from_str(text)?;
    arguments.add(Id$n::generate())?;
    arguments.add(body.parent$n)?;
    arguments.add(body.owner$n)?;
    Ok(format!("{parsed}: {}", serde_json::to_string(&Row$n::from_row(row)?)?))
}
RUST
    done
    echo "fn main() { std::hint::black_box([$(seq -s, -f 'use%g as fn(_, _, _) -> _' 0 $(($2 - 1)))]); }"
}

# Usage: record PROFILE ours|peer COUNT. Appends the build's seconds and its bytes of machine code.
record() {
    local TIMEFORMAT='%U %S' times
    program "$2" "$3" >main.rs
    times=$({ time cargo build --quiet --profile "$1" 2>&3; } 3>&2 2>&1)
    size -A "$CARGO_TARGET_DIR/${1/dev/debug}/user" |
        awk -v times="$times" '$1 == ".text" { split(times, t, " "); print t[1] + t[2], $2 }' >>"$1-$2-$3"
}

# Usage: added PROFILE ours|peer. The program with one type already has all that the types share.
added() {
    paste <(sort -n "$1-$2-61" | head -n 1) <(sort -n "$1-$2-1" | head -n 1) | awk '{ print $1 - $3, ($2 - $4) / 1000 }'
}

printf "| What 60 types add | Ours | \`Uuid\` newtypes | Ours over theirs |\n|---|--:|--:|--:|\n"
for profile in ${PROFILES:-dev release}; do
    program ours 1 >main.rs
    cargo build --quiet --profile "$profile"
    # The cases take turns, so that a noisy minute slows them all.
    for _ in $(seq "${ROUNDS:-5}"); do
        for side in ours peer; do
            record "$profile" $side 1
            record "$profile" $side 61
        done
    done
    echo "${profile/dev/debug} $(added "$profile" ours) $(added "$profile" peer)" | awk '{
        printf "| Machine code of a %s build, kB | %d | %d | %.2f |\n", $1, $3, $5, $3 / $5
        printf "| Time of a %s build, s | %.2f | %.2f | %.2f |\n", $1, $2, $4, $2 / $4 }'
done
