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
grep -q 'id="libraries-and-versions"' target/doc/typed_ulid/manual/index.html
grep -q 'href="manual/formats/index.html#choosing-a-key"' target/doc/typed_ulid/derive.TypedId.html
grep -q 'Available on <strong>crate feature <code>testing' target/doc/typed_ulid/testing/index.html

# Usage: readme_block LANGUAGE NUMBER
readme_block() {
    awk -v fence="\`\`\`$1" -v wanted="$2" '/^```/ { inside = $0 == fence && ++seen == wanted; next } inside' "$root/README.md"
}

# Usage: write_user_crate SOURCE, where SOURCE replaces the path or the version in the README's dependency line.
write_user_crate() {
    mkdir -p user/src
    echo 'package = { name = "user", edition = "2024" }' >user/Cargo.toml
    readme_block toml 1 | sed -E "/^typed-ulid/s#(path|version) = \"[^\"]*\"#$1#" >>user/Cargo.toml
}

echo "Running the README's first example, from a git URL"
write_user_crate "git = \"file://$root\""
readme_block rust 1 >user/src/main.rs
cargo run --quiet --manifest-path user/Cargo.toml | grep -E '^\{"refunded":"ord_[0-9A-Z]{26}"\}$'

echo "Running the README's database example, from the packages"
write_user_crate 'path = "../typed-ulid"'
echo 'sqlx = { version = "0.9", features = ["runtime-tokio", "sqlite"] }
tokio = { version = "1", features = ["full"] }' >>user/Cargo.toml
readme_block rust 2 >user/src/main.rs
cargo run --quiet --manifest-path user/Cargo.toml --features typed-ulid/sqlx09-sqlite --config unpublished.toml

cargo install --quiet --debug --root installed --path typed-ulid-cli --config unpublished.toml
hex=$(installed/bin/typed-ulid convert --to hex ord_01EWW6K6EXQDX5JV0E9CAHPXG5)
test "$hex" = 0177386999ddbb7a596c0e4b151b7605
echo 'The packages work.'
