# shellcheck shell=bash
# What the other scripts need to know about a package.

# shellcheck source=scripts/install.sh
source "$(dirname "${BASH_SOURCE[0]}")/install.sh"
has jq || install_from_apt jq

# Usage: package_facts MANIFEST JQ_ARGUMENT..., where the filter starts at the typed-ulid package.
package_facts() {
    cargo metadata --no-deps --format-version 1 --manifest-path "$1" |
        jq '.packages[] | select(.name == "typed-ulid")' | jq --raw-output "${@:2}"
}

# Usage: feature_names MANIFEST. Prints one to a line.
feature_names() {
    package_facts "$1" '.features | keys[]'
}

# Usage: feature_options MANIFEST FEATURE... Prints their options, and fails if one has no entry.
feature_options() {
    # shellcheck disable=SC2016
    package_facts "$1" '.metadata.options as $options | $ARGS.positional
        | map($options[.] // error("add `\(.)` to package.metadata.options")) - [""] | unique | join(", ")' --args "${@:2}"
}

# How many crates the package in this folder needs to build, itself not counted.
crate_count() {
    cargo tree --prefix none --edges normal,build | tail -n +2 | cut -d' ' -f1,2 | sort -u | wc -l
}
