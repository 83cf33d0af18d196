#!/usr/bin/env bash
# Usage: test.sh [--mysql] [ARGUMENTS OF cargo test]
#
# Runs every test, against real servers. with-servers.sh describes --mysql and the URL variables.
# If TYPEID_VECTORS names a folder with the TypeID specification's vectors, they are tested too.
set -euo pipefail
cd "$(dirname "$0")/.."

mode=()
if [[ ${1:-} == --mysql ]]; then
    mode=(--mysql)
    shift
fi
if [[ -n ${TYPEID_VECTORS:-} && $# == 0 ]]; then
    set -- -- --include-ignored
fi

exec scripts/with-servers.sh ${mode[@]+"${mode[@]}"} \
    cargo test --locked --workspace --exclude benches --exclude fuzz --exclude list-public-api --exclude wasm-test \
    --features typed-ulid-tests/servers "$@"
