#!/usr/bin/env bash
# Usage: platforms.sh [PART...]
#
# Checks what CI does not: the oldest Rust, other targets, the newest PostgreSQL, and the `unsafe` code under
# valgrind. It runs on x86-64 Linux, and installs programs from conda-forge into target/tools.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"
cd "$root"
tools=$root/target/tools
parts=(oldest_rust aarch64 no_avx2 wasm macos windows wine no_atomics valgrind postgres18)

# Usage: need PROGRAM PACKAGE...
need() {
    has "$1" || install_from_apt "This part needs \`$1\`." "${@:2}"
}

# Usage: cargo_of TOOLCHAIN ARGUMENT...
cargo_of() {
    case $1 in
    oldest) install_from_conda_forge "$tools/oldest" rust=1.88 ;;
    cross)
        install_from_conda_forge "$tools/cross" rust=1.94 rust-src=1.94 \
            rust-std-{aarch64-unknown-linux-gnu,aarch64-apple-darwin,wasm32-unknown-unknown,x86_64-pc-windows-msvc}=1.94
        ;;
    esac
    PATH=$tools/$1/bin:$PATH CARGO_TARGET_DIR=$root/target/$1 cargo "${@:2}"
}

# Usage: check_for TARGET. It checks the command, and the library with the features that need no C library.
check_for() {
    RUSTFLAGS='-D warnings' cargo_of cross check --locked --target "$1" -p typed-ulid-cli -p typed-ulid \
        --features typed-ulid/serde,typed-ulid/uuid,typed-ulid/testing
}

# The library's crates alone, resolved afresh as for a user: the tests lock versions that need a newer Rust.
part_oldest_rust() (
    make_scratch_folder
    cp -R README.md docs src ulid-* "$folder"
    grep -vE '^    "(tests|examples|benches|fuzz)' Cargo.toml >"$folder/Cargo.toml"
    cd "$folder"
    # The last uuid for this Rust reads a URN only in lower case.
    cargo_of oldest test --quiet --tests -p ulid-core -p typed-ulid-cli -- --skip reads_what_uuid_reads
    # sqlx 0.9 needs Rust 1.94.
    features=$(feature_names Cargo.toml | grep -v ^sqlx09 | xargs)
    cargo_of oldest check -p typed-ulid --features "$features"
)

part_aarch64() {
    need qemu-aarch64 qemu-user
    need aarch64-linux-gnu-gcc gcc-aarch64-linux-gnu libc6-dev-arm64-cross
    CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc \
        CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER='qemu-aarch64 -L /usr/aarch64-linux-gnu' \
        cargo_of cross test --locked --quiet --release --lib --test core --test fork --test clock -p ulid-core \
        --target aarch64-unknown-linux-gnu
}

part_no_avx2() {
    need qemu-x86_64 qemu-user
    CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_RUNNER='qemu-x86_64 -cpu Nehalem' \
        cargo test --locked --quiet --release --lib --test core -p ulid-core -- --skip both_paths
}

part_wasm() {
    need node nodejs
    cargo_of cross build --locked -p wasm-test --target wasm32-unknown-unknown
    bindgen_version=$(cargo pkgid wasm-bindgen | sed 's/.*@//')
    cargo install --quiet --debug --root "$tools" --bin wasm-bindgen "wasm-bindgen-cli@$bindgen_version"
    "$tools/bin/wasm-bindgen" --target nodejs --out-dir target/cross/node target/cross/wasm32-unknown-unknown/debug/wasm_test.wasm
    node tests/builds/wasm/check.js "$root/target/cross/node/wasm_test.js"
}

part_macos() {
    check_for aarch64-apple-darwin
}

part_windows() {
    check_for x86_64-pc-windows-msvc
}

part_wine() {
    need wine wine wine64
    need x86_64-w64-mingw32-gcc gcc-mingw-w64-x86-64-win32
    mkdir -p "$tools/dlls"
    x86_64-w64-mingw32-gcc -shared -o "$tools/dlls/bcryptprimitives.dll" tests/builds/wine/bcryptprimitives.c
    # conda-forge has no standard library for this target, and building it is an unstable feature.
    # With Wine's debugger on, a test program that crashes exits with 0.
    RUSTC_BOOTSTRAP=1 WINEPREFIX=$tools/wine WINEPATH=$tools/dlls WINEDEBUG=-all \
        WINEDLLOVERRIDES='mscoree,mshtml,winedbg.exe=' CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER=wine \
        cargo_of cross test --locked --quiet --no-fail-fast -Z build-std --target x86_64-pc-windows-gnu --tests \
        -p ulid-core -p typed-ulid-cli
}

part_no_atomics() {
    # conda-forge has no `core` for such a target, and building it is an unstable feature.
    RUSTC_BOOTSTRAP=1 cargo_of cross build --locked -Z build-std=core --target thumbv6m-none-eabi \
        -p typed-ulid --no-default-features --features serde,uuid
}

part_valgrind() {
    need valgrind valgrind
    # It is too slow for the test that compares with the clock, and for the longest.
    CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_RUNNER='valgrind --quiet --error-exitcode=1' \
        cargo test --locked --quiet --release --lib --test core -p ulid-core -- --skip true_time --skip three_million
}

part_postgres18() {
    install_from_conda_forge "$tools/postgres" postgresql=18
    PATH=$tools/postgres/bin:$PATH TYPED_ULID_POSTGRES_URL='' HAS_POSTGRES_18=1 \
        scripts/test.sh --quiet --no-fail-fast --test databases --test sql
}

(($# > 0)) || set -- "${parts[@]}"
for part; do
    if ! has "part_$part"; then
        echo "There is no part \`$part\`. The parts are: ${parts[*]}" >&2
        exit 2
    fi
done
for part; do
    echo "== $part"
    "part_$part"
done
echo "Passed: $*"
