#!/usr/bin/env bash
# Usage: old-manual.sh COMMIT
#
# Runs the Rust examples of an earlier release's manual on the code in this checkout.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"
commit=${1:?give the commit of a release}
make_scratch_folder
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$root/target}

# That release's manual and tests, with the four crates of the library from here.
git -C "$root" archive "$commit" | tar -x -C "$folder"
cd "$folder"
rm -r src ulid-*
cp -R "$root"/{src,ulid-*,Cargo.toml,Cargo.lock} .
cargo test -p typed-ulid-tests --doc
