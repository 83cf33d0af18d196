#!/usr/bin/env bash
# Checks the licences and the sources of what users depend on, against deny.toml.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"
cd "$root"

PATH=$PATH:$root/target/tools/deny/bin
has cargo-deny || install_from_conda_forge "$root/target/tools/deny" cargo-deny
cargo-deny --locked --workspace check licenses sources
