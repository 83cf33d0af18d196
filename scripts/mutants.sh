#!/usr/bin/env bash
# Usage: mutants.sh core|stored [ARGUMENTS OF cargo mutants]
#
# Checks that the tests notice each change to that code. Needs cargo-mutants and cargo-nextest.
# tests/mutants.md explains the changes that they cannot notice.
set -euo pipefail
cd "$(dirname "$0")/.."

case ${1:-} in
core)
    # The tests on millions of values would take most of the time.
    scope=(-p ulid-core --cargo-test-arg=--filterset='not test(/million/)')
    ;;
stored)
    # The tests are in another package. Named as a Cargo argument, it is in the baseline run too.
    scope=(-p ulid-integrations -f '**/stored/{read,write,explain}.rs' -f as_form.rs -f '**/serde/*.rs' -f string_schema.rs
        -C --package=typed-ulid-tests -C --lib -C --test=library -C --test=golden)
    ;;
*) sed -n 2p "$0" >&2 && exit 2 ;;
esac
# A change can make `const` code loop for ever, and so the build.
exec cargo mutants --test-tool nextest --build-timeout 60 "${scope[@]}" "${@:2}"
