# shellcheck shell=bash
# What the other scripts need to know about a package.

# Usage: feature_names MANIFEST. Prints one to a line.
feature_names() {
    sed -n '/^\[features\]/,/^$/s/^\([a-z0-9-]*\) = .*/\1/p' "$1"
}

# How many crates the package in this folder needs to build, itself not counted.
crate_count() {
    cargo tree --prefix none --edges normal,build | tail -n +2 | cut -d' ' -f1,2 | sort -u | wc -l
}
