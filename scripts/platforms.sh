#!/usr/bin/env bash
# Checks what CI does not: the oldest Rust, other targets, and the `unsafe` code under valgrind.
# It runs on x86-64 Linux, and installs toolchains from conda-forge into target/tools.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"
cd "$root"
tools=$root/target/tools

missing=()
has qemu-aarch64 || missing+=(qemu-user)
has aarch64-linux-gnu-gcc || missing+=(gcc-aarch64-linux-gnu libc6-dev-arm64-cross)
has node || missing+=(nodejs)
has valgrind || missing+=(valgrind)
install_from_apt ${missing[@]+"${missing[@]}"}
install_from_conda_forge "$tools/oldest" rust=1.88
install_from_conda_forge "$tools/cross" rust=1.94 rust-src=1.94 \
    rust-std-{aarch64-unknown-linux-gnu,wasm32-unknown-unknown,x86_64-pc-windows-msvc}=1.94

# Usage: cargo_of TOOLCHAIN ARGUMENT...
cargo_of() {
    PATH=$tools/$1/bin:$PATH CARGO_TARGET_DIR=$root/target/$1 cargo "${@:2}"
}

echo '== Rust 1.88, for all but sqlx 0.9'
# The library's crates alone, resolved afresh as for a user: the tests lock versions that need a newer Rust.
make_scratch_folder
cp -R README.md docs src ulid-* "$folder"
grep -vE '^    "(tests|examples|benches|fuzz)' Cargo.toml >"$folder/Cargo.toml"
(
    cd "$folder"
    # The last uuid for this Rust reads a URN only in lower case.
    cargo_of oldest test --quiet --tests -p ulid-core -p typed-ulid-cli -- --skip reads_what_uuid_reads
    cargo_of oldest check -p typed-ulid --features "$(feature_names Cargo.toml | grep -v ^sqlx09 | xargs)"
)

echo '== aarch64'
CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc \
    CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER='qemu-aarch64 -L /usr/aarch64-linux-gnu' \
    cargo_of cross test --locked --quiet --release --lib --test core --test fork --test clock -p ulid-core \
    --target aarch64-unknown-linux-gnu

echo '== x86-64 without AVX2'
CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_RUNNER='qemu-x86_64 -cpu Nehalem' \
    cargo test --locked --quiet --release --lib --test core -p ulid-core

echo '== WebAssembly'
cargo_of cross build --locked -p wasm-test --target wasm32-unknown-unknown
bindgen_version=$(cargo pkgid wasm-bindgen | sed 's/.*@//')
cargo install --quiet --debug --root "$tools" --bin wasm-bindgen "wasm-bindgen-cli@$bindgen_version"
"$tools/bin/wasm-bindgen" --target nodejs --out-dir target/cross/node target/cross/wasm32-unknown-unknown/debug/wasm_test.wasm
node tests/builds/wasm/check.js "$root/target/cross/node/wasm_test.js"

echo '== No Unix'
RUSTFLAGS='-D warnings' cargo_of cross check --locked -p typed-ulid-cli --target x86_64-pc-windows-msvc

echo '== No 64-bit atomics'
# conda-forge has no `core` for such a target, and building it is an unstable feature.
RUSTC_BOOTSTRAP=1 cargo_of cross build --locked -Z build-std=core --target thumbv6m-none-eabi \
    -p typed-ulid --no-default-features --features serde,uuid

echo '== valgrind'
# It is too slow for the test that compares with the clock, and for the longest.
CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_RUNNER='valgrind --quiet --error-exitcode=1' \
    cargo test --locked --quiet --release --lib --test core -p ulid-core -- --skip true_time --skip three_million

echo 'Every platform passed.'
