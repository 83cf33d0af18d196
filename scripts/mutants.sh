#!/usr/bin/env bash
# Usage: mutants.sh core|stored [ARGUMENTS OF cargo mutants]
#
# Checks that the tests notice each change to that code. Needs cargo-mutants and cargo-nextest.
# tests/mutants.md explains the changes that they cannot notice.
set -euo pipefail
cd "$(dirname "$0")/.."

case ${1:-} in
core) scope=(-p ulid-core) ;;
stored)
    scope=(-p ulid-integrations -f store.rs -f stored_value.rs -f as_form.rs
        --test-package typed-ulid-tests -C --test=library -C --test=golden --baseline skip --timeout 60)
    ;;
*) sed -n 2p "$0" >&2 && exit 2 ;;
esac
exec cargo mutants --test-tool nextest "${scope[@]}" "${@:2}"
