#!/usr/bin/env bash
# Usage: test.sh [--mysql] [ARGUMENTS OF cargo test]
#
# Runs every test, against real servers. with-servers.sh describes --mysql and the URL variables.
# If TYPEID_VECTORS names a folder with the TypeID specification's vectors, they are tested too.
# HAS_POSTGRES_18=1 adds the tests that need that version.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"
cd "$root"

mode=()
# Ignored tests run too, except those that lack what they need.
lacking=()
if [[ ${1:-} == --mysql ]]; then
    mode=(--mysql)
    shift
else
    lacking+=(--skip on_mysql)
fi
[[ -n ${TYPEID_VECTORS:-} ]] || lacking+=(--skip typeid_vectors)
[[ -n ${HAS_POSTGRES_18:-} ]] || lacking+=(--skip on_postgres18)
if ((${#mode[@]} > 0)) || [[ -n ${TYPEID_VECTORS:-}${HAS_POSTGRES_18:-} ]]; then
    [[ " $* " == *' -- '* ]] || set -- "$@" --
    set -- "$@" --include-ignored ${lacking[@]+"${lacking[@]}"}
fi

exec scripts/with-servers.sh ${mode[@]+"${mode[@]}"} cargo test "${tested_packages[@]}" "$@"
