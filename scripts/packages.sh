#!/usr/bin/env bash
# Packs the five crates, then uses them and a git URL of the last commit from outside the checkout.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"
make_scratch_folder
export CARGO_TARGET_DIR=$folder/target

cd "$root"
crates=(ulid-core ulid-derive ulid-integrations typed-ulid typed-ulid-cli)
cargo package --locked "${crates[@]/#/--package=}"

cd "$folder"
echo '[patch.crates-io]' >unpublished.toml
for crate in "${crates[@]}"; do
    mkdir "$crate"
    tar -xzf "target/package/$crate"-[0-9]*.crate -C "$crate" --strip-components 1
    ls "$crate"/{LICENSE-MIT,LICENSE-APACHE,README.md} >/dev/null
    [[ $crate == *-cli ]] || echo "$crate = { path = '$folder/$crate' }" >>unpublished.toml
done

echo 'Building the docs of the package, as docs.rs does'
RUSTC_BOOTSTRAP=1 RUSTDOCFLAGS='--cfg docsrs -D warnings' cargo doc --quiet --no-deps --all-features \
    --manifest-path typed-ulid/Cargo.toml --config unpublished.toml
grep -q 'id="libraries-and-versions"' target/doc/typed_ulid/_manual/index.html
grep -q 'href="_manual/formats/index.html#choosing-a-key"' target/doc/typed_ulid/derive.TypedId.html
grep -q 'Available on <strong>crate feature <code>testing' target/doc/typed_ulid/testing/index.html

# Usage: readme_block LANGUAGE. Prints all of the README's blocks in that language, as one.
readme_block() {
    sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/p" "$root/README.md" | grep -v '^```'
}

# Usage: run_readme_example SOURCE [ARGUMENT OF cargo run...]
run_readme_example() {
    echo "Running the README's example with $1"
    mkdir -p user/src
    readme_block rust >user/src/main.rs
    echo 'package = { name = "user", edition = "2024" }' >user/Cargo.toml
    readme_block toml | sed "s|path = \"[^\"]*\"|$1|" >>user/Cargo.toml
    cargo run --quiet --manifest-path user/Cargo.toml "${@:2}"
}

run_readme_example 'path = "../typed-ulid"' --config unpublished.toml
run_readme_example "git = \"file://$root\""

cargo install --quiet --debug --root installed --path typed-ulid-cli --config unpublished.toml
hex=$(installed/bin/typed-ulid convert --to hex ord_01EWW6K6EXQDX5JV0E9CAHPXG5)
test "$hex" = 0177386999ddbb7a596c0e4b151b7605
echo 'The packages work.'
