#!/usr/bin/env bash
# Usage: fuzz.sh [SECONDS [TARGET...]]
#
# Fuzzes each parser for SECONDS (300). Needs a C++ compiler, and `cargo install --locked cargo-fuzz`.
set -euo pipefail
cd "$(dirname "$0")/.."

# Lets a stable compiler build with AddressSanitizer.
export RUSTC_BOOTSTRAP=1
targets=${*:2}
# Outside the loop's head, where a failure would leave no targets and pass.
targets=${targets:-$(cargo fuzz list)}
for target in $targets; do
    # The derive has no `unsafe`, and a sanitizer slows its many allocations to a crawl.
    sanitizer=$([[ $target == attribute ]] && echo none || echo address)
    cargo fuzz run --sanitizer "$sanitizer" "$target" -- \
        -dict=fuzz/words.dict -max_len=300 -len_control=0 -max_total_time="${1:-300}"
done
