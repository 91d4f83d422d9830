# shellcheck shell=bash
# The library as another program meets it: installed, with only what is public.

# shellcheck source=tests/support/install.sh
source "$ROOT/tests/support/install.sh"

# compile OUTPUT ARGUMENT...: builds against the install, as its manual says.
compile() {
    local flags
    read -ra flags < <(pkg-config --cflags --libs dama)
    cc -Wall -Werror -o "$@" "${flags[@]}" -Wl,-rpath,"$(pkg-config --variable=libdir dama)"
}

# declared_in FOLDER: the functions that its headers declare.
declared_in() {
    grep -rhoE '^DAMA_API [^(]*\(' "$1" | grep -oE 'dama_\w+\($' | tr -d '(' | sort
}

test_the_example_embeds_the_installed_library() {
    install_into prefix
    compile embed prefix/share/doc/dama/examples/embed.c
    export DAMA=./embed
    dama turkish e3-e4
    grep -qE '^[a-h]6-[a-h][56] scores -?[0-9]+$' out || fail "no reply by Black"
    exits 1 turkish e3-e5
    complains "e3-e5 is not a legal move"
    exits 1 turksh
    complains "did you mean 'turkish'?"
}

test_what_is_installed_exported_and_documented_is_the_same() {
    install_into prefix
    same "$(find prefix -path '*private*')" ""
    declared_in prefix/include >declared
    nm -D --defined-only "$BUILD/libdama.so" | sed -nE 's/.* (dama_\w+)@@DAMA_[0-9]+$/\1/p' | sort >exported
    # shellcheck disable=SC2016
    sed -n '/^## The C library/,/^## /s/^| `.*\.h` |//p' "$ROOT/docs/compatibility.md" |
        grep -oE 'dama_\w+' | sort >documented
    says dama_game_new declared
    diff declared exported
    diff declared documented
}

test_each_installed_header_stands_alone() {
    install_into prefix
    local header
    for header in prefix/include/dama/*.h; do
        compile alone -std=c11 -Wextra -Wpedantic -fsyntax-only -x c - <<<"#include <dama/${header##*/}>"
    done
}

test_old_sources_build_with_todays_headers_and_see_the_same_layout() {
    local old=$ROOT/tests/frozen/1
    install_into prefix
    compile layout "$old/layout.c"
    "$BUILD/tests/frozen/layout" >frozen
    says dama_rules.hooks frozen
    ./layout | diff frozen -
    compile unused -fsyntax-only "$old/program.c" "$old/heirloom.c"
    same "$(comm -23 <(declared_in "$old/include") <(declared_in prefix/include))" ""
}
