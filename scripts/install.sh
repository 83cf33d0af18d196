# shellcheck shell=bash
# Functions that the other scripts use to install what is missing.

has() {
    local program
    for program; do
        command -v "$program" >/dev/null || return 1
    done
}

# Usage: install_from_apt PACKAGE...
install_from_apt() {
    (($# > 0)) || return 0
    local as_root=(env)
    ((EUID == 0)) || as_root=(sudo env)
    if ! has apt-get "${as_root[0]}"; then
        echo "Install these, as Debian names them, and run this again: $*" >&2
        exit 1
    fi
    echo "Installing with apt-get: $*" >&2
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "$@" >/dev/null
}

# Usage: install_from_conda_forge FOLDER PACKAGE...
install_from_conda_forge() {
    [[ -d $1/bin ]] && return
    if ! has micromamba; then
        echo "Install micromamba, which is needed to fetch: ${*:2}" >&2
        exit 1
    fi
    echo "Installing from conda-forge into $1: ${*:2}" >&2
    # Not --quiet, which would also hide the cause of a failure.
    micromamba create --yes --prefix "$1" --channel conda-forge "${@:2}" >/dev/null
}
