#!/usr/bin/env bash
# Stands in for rustdoc under `cargo test --doc`, and writes a crate's JSON in place of testing it.
# `cargo doc` would first check every dependency anew, whereas this uses those that the tests built.
set -euo pipefail

arguments=()
for argument; do
    [[ $argument == --test ]] || arguments+=("$argument")
done

# Usage: write FOLDER. The format is unstable, hence RUSTC_BOOTSTRAP.
write() {
    RUSTC_BOOTSTRAP=1 rustdoc "${arguments[@]}" -Z unstable-options --output-format json --cap-lints allow \
        --out-dir "$JSON_FOLDER/$1"
}

case ${CARGO_PKG_NAME:-} in
'') exec rustdoc "$@" ;;
typed-ulid | ulid-core | ulid-integrations | public-api-options) write public ;;
rusqlite-044) write rusqlite-0.44 ;;
esac
