# shellcheck shell=bash
# What the other scripts share.
#
# They are written for macOS's bash 3.2 too. It has no `readarray`, takes an empty array for unset, and does not
# stop at a failed `[[ ]]`, `(( ))` or subshell that stands alone.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# Cargo builds a dependency anew for each set of features, so the scripts share one choice of packages.
# shellcheck disable=SC2034
tested_packages=(--locked --workspace --exclude benches --exclude fuzz --exclude public-api-printer --exclude wasm-test
    --features typed-ulid-tests/servers)

# Sets `folder` to a new one, which is removed on exit.
make_scratch_folder() {
    folder=$(mktemp -d)
    trap 'rm -rf "$folder"' EXIT
}

has() {
    local program
    for program; do
        command -v "$program" >/dev/null || return 1
    done
}

# Usage: install_from_apt ELSEWHERE PACKAGE..., where ELSEWHERE says how to get them without apt-get.
install_from_apt() {
    (($# > 1)) || return 0
    local as_root=(env)
    ((EUID == 0)) || as_root=(sudo env)
    if ! has apt-get "${as_root[0]}"; then
        printf 'Install these, as Debian names them, and run this again: %s\n%s\n' "${*:2}" "$1" >&2
        exit 1
    fi
    echo "Installing with apt-get: ${*:2}" >&2
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "${@:2}" >/dev/null
}

# Usage: install_from_conda_forge FOLDER PACKAGE...
install_from_conda_forge() {
    [[ $(cat "$1/installed" 2>/dev/null) == "${*:2}" ]] && return
    if ! has micromamba; then
        echo "Install micromamba, which is needed to fetch: ${*:2}" >&2
        exit 1
    fi
    echo "Installing from conda-forge into $1: ${*:2}" >&2
    # Not --quiet, which would also hide the cause of a failure.
    micromamba create --yes --prefix "$1" --channel conda-forge "${@:2}" >/dev/null
    echo "${*:2}" >"$1/installed"
}

# Usage: package_facts MANIFEST JQ_ARGUMENT..., where the filter starts at the typed-ulid package.
package_facts() {
    has jq || install_from_apt 'With Homebrew: brew install jq' jq
    cargo metadata --no-deps --format-version 1 --manifest-path "$1" |
        jq '.packages[] | select(.name == "typed-ulid")' | jq --raw-output "${@:2}"
}

# Usage: feature_names MANIFEST. Prints one to a line.
feature_names() {
    package_facts "$1" '.features | keys[]'
}

# Usage: feature_options MANIFEST FEATURE... Prints their options, and fails if one has no entry.
feature_options() {
    # shellcheck disable=SC2016
    package_facts "$1" '.metadata.options as $options | $ARGS.positional
        | map($options[.] // error("add `\(.)` to package.metadata.options")) - [""] | unique | join(", ")' --args "${@:2}"
}

# How many crates the package in this folder needs to build, itself not counted.
crate_count() {
    cargo tree --prefix none --edges normal,build | tail -n +2 | cut -d' ' -f1,2 | sort -u | grep -c ''
}

# Usage: enter_version_workspace NAME, for a folder of tests/builds/versions. Call it in a subshell.
# These workspaces share their builds, and the system's SQLite saves compiling it for each.
enter_version_workspace() {
    pkg-config --exists sqlite3 2>/dev/null || install_from_apt 'With Homebrew: brew install pkgconf' pkg-config libsqlite3-dev
    export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$root/target}/versions LIBSQLITE3_SYS_USE_PKG_CONFIG=1
    cd "$root/tests/builds/versions/$1" || exit
}
