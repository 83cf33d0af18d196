#!/usr/bin/env bash
# Prints what typed-ulid adds to a user's build, as Markdown tables. Times are CPU seconds.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
unset CARGO_TARGET_DIR
export CARGO_INCREMENTAL=0

# Usage: new_crate NAME DEPENDENCY, with the source on standard input.
new_crate() {
    mkdir -p "$folder/$1/src"
    cd "$folder/$1"
    printf '[package]\nname = "%s"\nedition = "2024"\n[dependencies]\n%s\n' "$1" "$2" >Cargo.toml
    cat >src/lib.rs
    cargo fetch --quiet
}

# Usage: cpu_seconds RESET COMMAND. Prints the median of three runs.
cpu_seconds() {
    local TIMEFORMAT='%U %S'
    for _ in 1 2 3; do
        $1
        { time $2 2>&3; } 3>&2 2>>"$folder/times"
    done
    awk '{ printf "%.2f\n", $1 + $2 }' "$folder/times" | sort -n | sed -n 2p
    rm "$folder/times"
}

cold_build_row() {
    local crates seconds
    crates=$(cargo tree --prefix none --edges normal,build | tail -n +2 | cut -d' ' -f1,2 | sort -u | wc -l)
    seconds=$(cpu_seconds 'rm -rf target' 'cargo build --quiet')
    echo "| $1 | $crates | $seconds |"
}

id_types() {
    for ((n = 0; n < $1; n++)); do
        echo "#[derive(typed_ulid::TypedId)] #[typed_id(prefix = \"p$n\", $2)] pub struct Id$n(typed_ulid::Ulid);"
    done
}

shopt -s inherit_errexit
printf '| With serde | Crates | Cold build, s |\n|---|--:|--:|\n'
new_crate ours "typed-ulid = { path = '$root', features = ['serde'] }" < <(id_types 1 serde)
cold_build_row typed-ulid
new_crate peer "strong_id = { version = '0.4', features = ['serde'] }" \
    <<<'strong_id::strong_uuid!(pub struct Id(Uuid => "p"));'
cold_build_row strong_id

printf '\n| ID types, all integrations | cargo check, s |\n|--:|--:|\n'
features=$(sed -n '/^\[features\]/,/^$/s/^\([a-z0-9-]*\) = .*/"\1",/p' "$root/Cargo.toml")
new_crate many "typed-ulid = { path = '$root', features = [$features] }" </dev/null
cargo check --quiet
for count in 10 100 1000; do
    id_types $count 'serde, sqlx, diesel, schemars, utoipa' >src/lib.rs
    seconds=$(cpu_seconds 'touch src/lib.rs' 'cargo check --quiet')
    echo "| $count | $seconds |"
done
