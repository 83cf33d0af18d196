#!/usr/bin/env bash
# Checks each feature as a user would get it, from a crate outside the workspace.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$root/target}
make_scratch_folder
cd "$folder"

# Usage: depend_on FEATURE... It derives an ID and an enum with each feature's option, in a crate without `std`.
depend_on() {
    echo "Features: ${*:-none}"
    local options
    options=$(feature_options "$root/Cargo.toml" "$@")
    cat >lib.rs <<RUST
#![no_std]
#![deny(warnings)]
#[derive(typed_ulid::TypedId)]
#[typed_id(prefix = "ord", $options)]
pub struct OrderId(typed_ulid::Ulid);
#[derive(typed_ulid::IdEnum)]
#[typed_id($options)]
pub enum Subject { Order(OrderId) }
RUST
    cat >Cargo.toml <<TOML
package = { name = "user", edition = "2024" }
lib = { path = "lib.rs" }
profile.dev.package."*".debug = false
[dependencies]
typed-ulid = { path = '$root', default-features = false, features = [${*:+$(printf '"%s",' "$@")}] }
TOML
    cp "$root/Cargo.lock" .
    cargo tree --quiet >/dev/null # Prunes the lock file.
}

# Usage: check FEATURE...
check() {
    depend_on "$@"
    cargo check --quiet 2>&1 | tee warnings
    [[ ! -s warnings ]]
}

# Usage: refuse_in_lock_file PATTERN
refuse_in_lock_file() {
    if grep -E "^name = .*($1)" Cargo.lock; then
        echo "A user's lock file must not hold that" >&2
        exit 1
    fi
}

# A feature that is off must add nothing, so the lock file holds at most the library of the one that is on.
refuse_other_libraries() {
    local libraries='sqlx|diesel|sea-orm|rusqlite|postgres-types|schemars|utoipa|async-graphql|proptest|arbitrary'
    local allowed=0
    [[ -z $(feature_options "$root/Cargo.toml" "$@") || $* == serde ]] || allowed=1
    if (($(grep -cE "^name = \"($libraries)\"" Cargo.lock) > allowed)); then
        refuse_in_lock_file "$libraries"
    fi
    [[ $* == sqlx09-sqlite || $* == diesel2-sqlite ]] || refuse_in_lock_file sqlite
    [[ $* == ulid[0-9] ]] || refuse_in_lock_file '"ulid"'
}

names=$(feature_names "$root/Cargo.toml")
read -ra features <<<"${names//$'\n'/ }"
check
refuse_other_libraries
for feature in "${features[@]}"; do
    check "$feature"
    refuse_other_libraries "$feature"
done

check "${features[@]}"
refuse_in_lock_file '"tokio"|async-std|smol"|rustls|native-tls|openssl'

depend_on sqlx09-postgres sqlx09-any sqlx08-postgres diesel2-postgres
refuse_in_lock_file 'sqlite|mysql|pq-sys'

check std serde
crates=$(crate_count)
echo "With serde, a user's tree has $crates crates; 16 is the most allowed"
test "$crates" -le 16
