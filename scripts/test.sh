#!/usr/bin/env bash
# Usage: test.sh [--mysql] [ARGUMENTS OF cargo test]
#
# Runs every test, against real servers. with-servers.sh describes --mysql and the URL variables.
# If TYPEID_VECTORS names a folder with the TypeID specification's vectors, they are tested too.
set -euo pipefail
cd "$(dirname "$0")/.."

mode=()
# The tests that are ignored by default run if what they need is there.
skipped=()
if [[ ${1:-} == --mysql ]]; then
    mode=(--mysql)
    shift
else
    skipped+=(--skip on_mysql)
fi
[[ -n ${TYPEID_VECTORS:-} ]] || skipped+=(--skip typeid_vectors)
if (($# == 0 && ${#skipped[@]} < 4)); then
    set -- -- --include-ignored ${skipped[@]+"${skipped[@]}"}
fi

exec scripts/with-servers.sh ${mode[@]+"${mode[@]}"} \
    cargo test --locked --workspace --exclude benches --exclude fuzz --exclude list-public-api --exclude wasm-test \
    --features typed-ulid-tests/servers "$@"
