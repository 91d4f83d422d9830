# shellcheck shell=bash
# What the terminal frontend makes of piped input, and what it prints.

last_fen() {
    grep -E '^[WB]:W' out | tail -n 1
}

# A script that plays White's side, so that a whole game needs only one command over and over.
whole_game() {
    echo 'dama.bind("cli", "go", function(game)
        local best = game:search({ level = "medium" })
        if best then game:play(best.move) end
    end)' >go.lua
    printf 'go\n%.0s' {1..300} >typed
    dama --config go.lua --level easy "$@" <typed
}

test_whole_games_end_and_a_seed_replays_them() {
    local variant
    for variant in turkish international; do
        whole_game --variant "$variant" --seed 5
        grep -qE '^White wins: Black has no' out || fail "$variant did not end"
        grep plays out >first
        whole_game --variant "$variant" --seed 5
        grep plays out | cmp - first
        whole_game --variant "$variant"
        if grep plays out | cmp -s - first; then
            fail "another seed gave the same game"
        fi
    done
}

test_piped_output_is_plain_and_marks_the_last_move() {
    typing "E3-E4;help;rules" --variant turkish --opponent friend
    says "White plays e3-e4."
    says " 4 | .  .  .  . [w] .  .  . |"
    says " 3 | w  w  w  w (.) w  w  w |"
    says "> Black to move"
    says Strategy
    never_says "Black>"
    same "$(LC_ALL=C tr -d ' -~\n' <out)" ""
}

test_a_refused_move_changes_nothing() {
    typing "28-23;28-99;hnit;fen" --fen W:W28:B5,32
    says "you must capture: 28x37"
    says "no square 99"
    says "did you mean 'hint'"
    same "$(last_fen)" W:W28:B5,32
}

test_a_square_alone_shows_its_moves_and_plays_none() {
    typing "28;fen" --fen W:W28:B5,32
    says "can go to 37."
    says " * "
    same "$(last_fen)" W:W28:B5,32
}

test_text_that_fits_two_moves_asks() {
    local start=(--opponent friend --fen "W:WK13:B19,21,33,44")
    typing "13x16;fen" "${start[@]}"
    says "13x24x38x16, taking 19, 21, 33"
    same "$(last_fen)" W:WK13:B19,21,33,44
    local number
    number=$(sed -n 's/^  \([0-9]\)) 13x35.*/\1/p' out)
    typing "13x16;7;hint;;$number;fen" "${start[@]}"
    same "$(last_fen)" B:WK16:B33
    typing "13x16;13x24x38x16;fen" "${start[@]}"
    same "$(last_fen)" B:WK16:B44
}

test_many_moves_are_told_apart_square_by_square() {
    local lines=5x6 square start=(--opponent friend --fen
        "W:WK2-5,K36,K38,K46:B7-11,15,16,20,21,24,27,29,32,33,42,43,K47")
    typing "$lines" "${start[@]}"
    says "Which square comes after"
    for _ in {1..16}; do
        grep -q "White plays" out && return
        square=$(tail -n 1 out | sed 's/.*: \([0-9]*\).*/\1/')
        lines+=";$square"
        typing "$lines" "${start[@]}"
    done
    fail "the questions never ended"
}

test_a_word_that_is_no_command_may_be_a_move() {
    typing "cd4;fen" --variant russian --opponent friend --fen W:Wc3,e3:Bh8
    same "$(last_fen)" B:We3,d4:Bh8
    typing "nonsense;undo now"
    says "type 'help' for a list"
    says "takes nothing after it"
}

test_seats_and_notes_have_commands() {
    typing "32-28;comment Good: {really};mark !;tag White Ayşe;side white;swap;opponent friend;save a" \
        --opponent friend --level easy
    says "After 1. 32-28!"
    says "Black (computer, easy)"
    says "White (computer, easy)"
    acting "first;forward" a.pdn
    view_holds '.comment == "Good: {really}" and .line[0].mark == "!" and (.line | length) == 3'
    says '[White "Ayşe"]' a.pdn
}

test_notes_are_rewritten_undone_and_shown_as_a_book() {
    typing "paste 1. 32-28 \$1 {Old} (1. 31-27) 18-23;back;reword New;cut;undo;notation"
    says "1.32-28!"
    says "    1.31-27"
    says "1…18-23"
    same "$(grep -cx New out)" 1
}

test_a_line_that_was_taken_back_shows_only_while_stepping() {
    typing "32-28;undo;31-26;19-23" --opponent friend
    never_says follow
    typing "32-28;undo;31-26;first;forward" --opponent friend
    says "follow 1: 1. 32-28"
}

test_the_computer_opens_when_you_are_black() {
    typing "fen" --side black --variant turkish
    says "White plays"
    says "h  g  f"
    [[ $(last_fen) == B:* ]]
}

test_a_hint_is_printed_and_an_offer_is_answered_in_a_word() {
    typing "hint;board" --level easy --fen W:W29,30,35,43:B14,19,20,21
    says "Hint: 30-24"
    never_says "[.]"
    typing "draw;no;yes" --opponent friend
    never_says "Draw:"
    typing "draw;yes" --opponent friend
    says "Draw: by agreement."
}

test_resign_level_new_and_quit() {
    typing "resign;level hard;level;level hrad;new turkish friend;moves;history;quit;fen"
    says "Black wins: White resigned."
    says "> hard"
    says "did you mean 'hard'"
    says "a3-a4"
    says "No move has been played"
    never_says W:W
}

test_a_decided_position_says_so() {
    typing "" --fen "B:WK50:B45"
    says "White wins: Black has no legal move."
}

test_bindings_hooks_and_their_errors() {
    cat >mine.lua <<'END'
dama.unbind("cli", "resign")
dama.bind("cli", "echo", function(game, ...) print(game:turn(), ...) end, "Say it again")
dama.bind("cli", "oops", function(game) game:mvoes() end)
dama.bind("cli", "spin", function() while true do end end)
dama.on("move", function(_, move, side) print("saw", side, move) end)
END
    typing "help;resign;echo a b;oops;spin;32-28" --config mine.lua
    says "Say it again"
    never_says "Give up"
    never_says resigned
    says $'white\ta\tb'
    complains "mine.lua:3: the game has no 'mvoes'; did you mean 'moves'?"
    complains "mine.lua:4: stopped"
    says $'saw\twhite\t32-28'
    says $'saw\tblack'
}

test_a_hook_cannot_loop_through_the_computers_reply() {
    echo 'dama.on("move", function(game, _, side)
        if side == "black" then game:undo() game:play("32-28") end
    end)' >loop.lua
    typing "32-28;help" --config loop.lua --level easy
    complains "scripts are stopped"
    says "List the commands"
}

test_looking_ahead_keeps_the_redo_line_and_fires_no_hook() {
    typing "32-28;undo;score 33-29;redo;history" --config "$ROOT/scripts/examples/coach.lua"
    says "1. 32-28"
    typing "score 28x37;score 1-2" --config "$ROOT/scripts/examples/coach.lua" --fen W:W28:B32
    says "28x37 ends the game"
    complains "1-2 is not a legal move"
    never_says "Result:"
}

test_a_bad_script_exits_1() {
    echo 'dama.bind("cli", "u", "udno")' >bad.lua
    exits 1 --config bad.lua
    complains "bad.lua:1: unknown action 'udno'; did you mean 'undo'?"
}

test_scripts_choose_the_defaults_and_flags_beat_them() {
    mkdir -p .config/dama
    echo 'dama.defaults({ variant = "turkish", rules = "tournament", level = "easy",
        frontend = "cli" })' >.config/dama/init.lua
    acting ""
    view_holds '[.variant, .rules, .level] == ["turkish", "tournament", "easy"]'
    typing "" --variant international --rules standard
    says "International draughts, standard rules"
}

test_the_coach_example_works() {
    typing "count;score 32-28;fen;resign" --config "$ROOT/scripts/examples/coach.lua"
    says "9 legal moves"
    says "32-28 scores"
    same "$(last_fen)" "W:W$(seq -s, 31 50):B$(seq -s, 1 20)"
    says "Result: black (resignation) after 0 plies"
}

test_variants_are_listed_in_groups_and_in_columns() {
    typing variant --variant turkish --opponent friend
    grep -A2 '^Main games' out | grep -qE '^> turkish +Turkish draughts$' || fail "not first"
    dama variants --language ru
    same "$(jq -R 'match(" [0-9]+x").offset, (split("  /")[0] | length)' out | sort -u | wc -l)" 2
}
