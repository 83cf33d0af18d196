#!/usr/bin/env bash
# Usage: fuzz.sh [SECONDS [TARGET...]]
#
# Fuzzes each parser for SECONDS (300). Needs cargo-fuzz and a C++ compiler.
set -euo pipefail
cd "$(dirname "$0")/.."

# Lets a stable compiler build with AddressSanitizer.
export RUSTC_BOOTSTRAP=1
targets=${*:2}
for target in ${targets:-$(cargo fuzz list)}; do
    cargo fuzz run "$target" -- -dict=fuzz/words.dict -max_len=300 -max_total_time="${1:-300}"
done
