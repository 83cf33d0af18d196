#!/usr/bin/env bash
# Usage: versions.sh [--mysql]
#
# Formats, lints and tests the workspaces in tests/builds/versions, against real servers. They hold the
# library versions that cannot share a lock file with the main workspace, and the libraries of docs/other-libraries.md.
# with-servers.sh describes --mysql and the URL variables.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

if [[ ${1:-} != --servers-are-running ]]; then
    exec "$root/scripts/with-servers.sh" --redis "$@" "$root/scripts/versions.sh" --servers-are-running "$@"
fi

test_options=()
if [[ ${2:-} == --mysql ]]; then
    test_options=(--include-ignored)
fi

# Usage: lint WORKSPACE [OPTION...]
lint() (
    printf '\n== %s (at %d s)\n' "$*" "$SECONDS"
    enter_version_workspace "$1"
    cargo fmt --check
    cargo clippy --locked --tests "${@:2}" -- -D warnings
)

# Usage: check WORKSPACE [OPTION...]
check() (
    lint "$@"
    enter_version_workspace "$1"
    cargo test --locked "${@:2}" -- ${test_options[@]+"${test_options[@]}"}
)

check oldest
check other-libraries --workspace
check rusqlite-0.44
check sea-orm
# SeaORM's features decide which of its items exist, so these matter when they compile.
lint sea-orm --no-default-features --features sqlite
lint sea-orm --no-default-features
check sea-orm/renamed
