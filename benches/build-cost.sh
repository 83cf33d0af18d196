#!/usr/bin/env bash
# Prints what typed-ulid adds to a user's cold build, as a Markdown table. Times are CPU seconds.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/../scripts/common.sh"
make_scratch_folder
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

# Usage: record NAME COMMAND...
record() {
    local TIMEFORMAT='%U %S'
    { time "${@:2}" 2>&3; } 3>&2 2>>"$folder/$1.times"
}

median_seconds() {
    awk '{ printf "%.2f\n", $1 + $2 }' "$folder/$1.times" | sort -n | sed -n 3p
}

new_crate typed-ulid-user "typed-ulid = { path = '$root', features = ['serde'] }" \
    <<<'#[derive(typed_ulid::TypedId)] #[typed_id(prefix = "p", serde)] pub struct Id(typed_ulid::Ulid);'
new_crate strong_id-user "strong_id = { version = '0.4', features = ['serde'] }" \
    <<<'strong_id::strong_uuid!(pub struct Id(Uuid => "p"));'

# The cases take turns, so that a noisy minute slows them all.
for _ in 1 2 3 4 5; do
    for library in typed-ulid strong_id; do
        cd "$folder/$library-user"
        rm -rf target
        record $library cargo build --quiet
    done
done

printf '| With serde | Crates | Cold build, s |\n|---|--:|--:|\n'
for library in typed-ulid strong_id; do
    cd "$folder/$library-user"
    crates=$(crate_count)
    echo "| $library | $crates | $(median_seconds $library) |"
done
