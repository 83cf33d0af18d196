#!/usr/bin/env bash
# Prints the features, the public items and the impls that each option gives.
# CI compares them with tests/public-api/listing.txt.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"
cd "$root"

feature_names Cargo.toml | sed 's/^/feature /'

make_scratch_folder
export RUSTDOC=$root/tests/public-api/rustdoc-json.sh JSON_FOLDER=$folder
cargo test "${tested_packages[@]}" --quiet --doc >&2
(enter_version_workspace rusqlite-0.44 && cargo test --locked --quiet --doc >&2) || exit
cargo run --locked --quiet -p public-api-printer -- "$folder"
