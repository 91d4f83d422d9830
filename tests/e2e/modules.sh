# shellcheck shell=bash
# Finding variants, and living without some.

# A copy of the program that can be taken apart.
copy_program() {
    mkdir -p copy/{variants,scripts,frontends}
    cp -L "$BUILD/dama" "$BUILD/libdama.so.0" copy
    cp -L "$BUILD"/variants/{turkish,international}.so copy/variants
    cp -L "$BUILD"/scripts/*.lua copy/scripts
    cp -L "$BUILD/frontends/cli.so" copy/frontends
    export DAMA=$PWD/copy/dama
}

test_one_variant_plays_without_the_other() {
    copy_program
    rm copy/variants/international.so
    typing "e3-e4"
    says "Black plays"
    same "$(cat err)" ""
    exits 1 --variant international
    rm copy/variants/turkish.so
    exits 1 variants
    complains "no variant was found"
}

test_a_module_dropped_into_the_path_is_listed_and_plays() {
    mkdir extra
    cp "$BUILD/tests/fixtures/small.so" extra
    export DAMA_PATH=:$PWD/extra:
    dama variants --json
    holds "any(.name == \"small\" and .path == \"$PWD/extra/small.so\")"
    typing "b2-c3" --variant small
    says "Black plays"
}

test_the_first_of_a_name_wins_and_the_current_folder_is_never_searched() {
    mkdir -p first .local/share/dama/variants
    cp "$BUILD/variants/turkish.so" first
    cp "$BUILD"/variants/{turkish,international}.so .local/share/dama/variants
    cp "$BUILD/tests/fixtures/small.so" .
    DAMA_PATH=first:: dama variants --json
    holds 'map(select(.name == "turkish").path) == ["first/turkish.so"]'
    holds 'map(select(.name == "international").path)[0] | contains(".local/share")'
    never_says small.so
}

test_what_is_no_module_is_skipped_with_the_reason() {
    mkdir extra
    echo "words, and enough of them to fill the header of an executable file" >extra/text.so
    head -c 5000 "$BUILD/variants/turkish.so" >extra/half.so
    cp "$BUILD/tests/fixtures/wrong_abi.so" extra
    cp "$BUILD/frontends/hub.so" extra
    mkfifo extra/pipe.so
    DAMA_PATH=extra:absent dama variants
    says turkish
    complains "extra/text.so: it is not a shared object"
    complains "extra/half.so: the file is cut short"
    complains "extra/wrong_abi.so: it was built for ABI version 99"
    complains "extra/hub.so: it is no variant module"
    complains "extra/pipe.so: it is not a regular file"
    complains "the folder absent"
}

test_frontends_in_the_path_are_no_cause_for_complaint() {
    mkdir -p extra/frontends
    cp "$BUILD/frontends/cli.so" extra/mine.so
    cp "$BUILD/frontends/cli.so" extra/frontends/other.so
    DAMA_PATH=extra dama variants
    same "$(cat err)" ""
}

test_a_man_on_its_crowning_row_is_refused_wherever_it_is_typed() {
    local command
    for command in moves "perft --depth 1" analyse weights "tablebase probe" "match easy easy" \
        "dxp --listen 0 --initiate"; do
        # shellcheck disable=SC2086
        exits 1 $command --fen W:W4:B49
        complains "crowning row"
    done
    printf '%s\n' W:W32:B19 W:W4:B49 >positions
    exits 1 moves --fen - <positions
    complains "line 2: the man on"
    exits 1 match easy easy --openings positions
    complains "crowning row"
    printf '[GameType "20"]\n[FEN "W:W4,32:B19,49"]\n1. 32-28 *\n' >stored.pdn
    dama pdn check stored.pdn
}

test_a_stored_game_opens_beyond_a_draw_that_it_ignored() {
    {
        printf '[GameType "29"]\n[FEN "W:WKa1,h2:BKb8"]\n'
        seq -f '%g. a1-b2 b8-a7 b2-a1 a7-b8' 1 2 20 | awk '{ print $1, $2, $3, $1 + 1 ".", $4, $5 }'
        echo '*'
    } >long.pdn
    dama pdn check long.pdn --json
    holds 'first.plies == 40'
}
