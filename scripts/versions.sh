#!/usr/bin/env bash
# Usage: versions.sh [--mysql]
#
# Formats, lints and tests the workspaces in tests/builds/versions, against real servers. They hold the
# library versions that cannot share a lock file with the main workspace.
# with-servers.sh describes --mysql and the URL variables.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)

if [[ ${1:-} != --servers-are-running ]]; then
    # shellcheck source=scripts/install.sh
    source "$root/scripts/install.sh"
    pkg-config --exists sqlite3 2>/dev/null || install_from_apt pkg-config libsqlite3-dev
    exec "$root/scripts/with-servers.sh" "$@" "$root/scripts/versions.sh" --servers-are-running "$@"
fi

test_options=()
if [[ ${2:-} == --mysql ]]; then
    test_options=(--include-ignored)
fi

# The workspaces share their builds, and the system's SQLite saves compiling it for each.
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$root/target}/versions
export LIBSQLITE3_SYS_USE_PKG_CONFIG=1

# Usage: lint WORKSPACE [OPTION...]
lint() {
    printf '\n== %s (at %d s)\n' "$*" "$SECONDS"
    cd "$root/tests/builds/versions/$1"
    cargo fmt --check
    cargo clippy --locked --tests "${@:2}" -- -D warnings
}

# Usage: check WORKSPACE [OPTION...]
check() {
    lint "$@"
    cargo test --locked "${@:2}" -- ${test_options[@]+"${test_options[@]}"}
}

check oldest
check rusqlite-0.44
check sea-orm
# SeaORM's features decide which of its items exist, so these matter when they compile.
lint sea-orm --no-default-features --features sqlite
lint sea-orm --no-default-features
check sea-orm/renamed
