#!/usr/bin/env bash
# Prints the features and the public items. CI compares them with tests/public-api/listing.txt.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=scripts/cargo-facts.sh
source scripts/cargo-facts.sh

feature_names Cargo.toml | sed 's/^/feature /'

# rustdoc's JSON is unstable. RUSTC_BOOTSTRAP names the crates, so that no other is built anew.
crates=(typed_ulid ulid_core ulid_integrations derived)
RUSTC_BOOTSTRAP=$(IFS=,; echo "${crates[*]}") RUSTDOCFLAGS='-Z unstable-options --output-format json' \
    cargo doc --quiet --locked --no-deps --lib --features derived \
    -p typed-ulid -p ulid-core -p ulid-integrations -p list-public-api
files=("${crates[@]/#/${CARGO_TARGET_DIR:-target}/doc/}")
cargo run --quiet --locked -p list-public-api -- "${files[@]/%/.json}" | grep -v typed_ulid::_manual
