#!/bin/sh
# relink-docs.sh FOLDER: mends the installed pages' links into the source tree. The examples are
# installed beside them. Any other file is not, so its path takes the place of the link.
set -eu

for page in "${DESTDIR:-}$1"/*.md; do
    # shellcheck disable=SC2016
    text=$(sed -e 's|](\.\./scripts/examples|](../examples|g' \
        -e 's|](\.\./variants/template/template\.c|](../examples/variants/template.c|g' \
        -e 's|](\.\./examples|](EXAMPLES|g' \
        -e 's|\[`\{0,1\}\([^]`]*\)`\{0,1\}](\.\./\1)|`\1` in the source|g' \
        -e 's|\[\([^][]*\)](\.\./\([^)]*\))|\1 (`\2` in the source)|g' \
        -e 's|](EXAMPLES|](../examples|g' "$page")
    printf '%s\n' "$text" >"$page"
done
