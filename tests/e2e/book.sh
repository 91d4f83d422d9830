# shellcheck shell=bash
# dama book, and the levels that play from a book.

quick=(--variant english --nodes 2000 --seed 1)

# It has two good first moves, and one that is too far behind them to be played.
own_book() {
    mkdir -p .local/share/dama/books
    cp "$ROOT/tests/frozen/2/english.book" .local/share/dama/books
}

test_a_book_that_is_resumed_is_the_same_and_counts_every_game() {
    dama book build whole.book --games 30 "${quick[@]}"
    dama book build parts.book --games 12 "${quick[@]}"
    dama book build parts.book --games 30 "${quick[@]}" --json
    holds '.[0].games == 30'
    cmp whole.book parts.book || fail "the books differ"
    dama book probe whole.book --variant english --json
    holds '.[0].moves | length > 1 and (map(.wins + .draws + .losses) | add) == 30'
}

test_a_book_is_built_where_the_levels_find_it() {
    exits 1 book probe --variant english
    dama book build --games 2 "${quick[@]}"
    dama book probe --variant english --json
    holds '.[0].moves | map(.games) | add == 2'
}

test_a_book_of_format_1_is_read_however_it_was_saved() {
    { printf '\xef\xbb\xbf' && sed 's/$/ \r/' "$ROOT/tests/frozen/2/english.book"; } >saved.book
    printf '%s\n' B:W21-32:B1-12 W:W21-32:B1-8,10-13 W:W21:B1 >positions
    for book in "$ROOT/tests/frozen/2/english.book" saved.book; do
        dama book probe "$book" --variant english --fen - --json <positions
        holds 'map(.moves | map(.move)) == [["9-13", "12-16", "11-15"], ["22-18"], []]'
        holds '.[1].moves[0] == {move: "22-18", score: -5, games: 6, wins: 1, draws: 2, losses: 3}'
    done
}

test_a_damaged_book_is_named_and_not_written_over() {
    local edit cause
    while IFS='|' read -r edit cause; do
        sed "$edit" "$ROOT/tests/frozen/2/english.book" | tee bad.book >copy
        exits 1 book build bad.book "${quick[@]}"
        complains "$cause"
        cmp bad.book copy || fail "it was changed"
    done <<<'1s/1/2/|bad.book:1: a book that this release reads starts with
1s/$/\r1 9-13 5 3 2 1/|bad.book:1: a book that this release reads starts with
1s/english/turkish/|bad.book:1: the book is for turkish
2s/9-13/9-18/|bad.book:2:
3s/^2/3/|bad.book:3: ply 3 cannot follow ply 1
3s/ 3$//|bad.book:3: a line has'
}

# first_moves ARGUMENT...: the different ones in a short match.
first_moves() {
    rm -f games.pdn
    dama match --variant english --fen B:W21-32:B1-12 --games 12 --max-plies 1 --nodes 5000 \
        --seed 1 --output games.pdn "$@"
    grep -o '^1\. [0-9-]*' games.pdn | cut -c4- | sort -u | xargs
}

test_a_match_has_the_book_only_if_it_is_asked_for() {
    local without
    without=$(first_moves master master)
    own_book
    same "$(first_moves master master)" "$without"
    same "$(first_moves master master --book)" "12-16 9-13"
    [[ $without != "12-16 9-13" ]] || fail "the search plays the book's moves anyway"
}

test_a_strong_level_plays_from_the_book_in_a_game() {
    own_book
    echo 'dama.level("mine", { base = "hard", book = true })' >mine.lua
    acting "" --variant english --config mine.lua --level mine --side white
    grep -qE "9-13|12-16" out || fail "the move is not from the book"
}

test_the_main_games_come_with_a_choice_of_openings() {
    for variant in international turkish; do
        dama book probe --variant "$variant" --json
        holds '.[0].moves | .[0].score - .[1].score <= 10 and (map(.games) | add) >= 1000'
    done
}
