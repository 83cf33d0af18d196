#!/usr/bin/env bash
# Checks the golden files with programs that share no code with the library.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"
cd "$root"

python=python3
if ! $python -c 'import cbor2, msgpack' 2>/dev/null; then
    python=/usr/bin/python3
    $python -c 'import cbor2, msgpack' 2>/dev/null || install_from_apt 'With pip: pip install cbor2 msgpack' python3-cbor2 python3-msgpack
fi
for program in tests/golden/{check,repeatable}.py; do
    $python "$program"
done
