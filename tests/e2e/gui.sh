# shellcheck shell=bash
# Playing in the real window, with real clicks and keys.
# shellcheck source=tests/support/gui.sh
source "$ROOT/tests/support/gui.sh"

test_a_move_and_the_reply_in_international() {
    open_window --level easy
    tap 32
    sees "32, white man, chosen" "27, empty, can land here" "28, empty, can land here"
    tap 28
    sees "32-28" "[0-9]+, black man, last move" "Your move|You must capture"
    click Undo
    sees "32, white man" "28, empty"
    close_window
}

test_a_dragged_move_and_the_reply_in_turkish_with_animation() {
    ANIMATIONS=true open_window --variant turkish --level easy
    drag e3 e4
    sees "e3-e4" "[a-h][5-7], black man, last move" "Your move"
    click Hint
    sees "Hint: [a-h][1-8]-[a-h][1-8]"
    close_window
}

test_a_move_after_home_keeps_the_old_line_quietly() {
    open_window --opponent friend
    tap 32 28 19 23 28 19 14 23
    sees "14x23"
    press Home
    tap 31 26
    sees "31-26"
    never_says "14x23"
    never_says Comment
    eventually grep -qs "31-26" .local/state/dama/games/*.pdn
    says "14x23" .local/state/dama/games/*.pdn
    click "Lines Taken Back"
    click "1\. 32-28 19-23 .*"
    sees "This is a variation" "14x23"
    click "Main Menu"
    click Study
    click Variations
    click "Make This the Main Line"
    no_longer_sees "This is a variation"
    click "28x19"
    click "Main Menu"
    click Study
    click Variations
    click "Delete from This Move"
    no_longer_sees "14x23"
    sees "19-23"
    close_window
}

test_sides_are_changed_in_mid_game_in_a_narrow_window() {
    narrow 640
    open_window --level easy
    click Sides
    click "Swap Sides"
    sees "[0-9]+, white man, last move" "Your move"
    click Sides
    click "Play Both Sides"
    sees "Black to move"
    close_window
}

test_a_third_repetition_can_be_claimed() {
    open_window --opponent friend --fen W:WK47:BK1
    tap 47 42 1 6 42 47 6 1
    sees "6-1"
    never_says "Claim a Draw"
    tap 47 42 1 6 42 47 6 1
    click "Claim a Draw"
    sees Draw Rematch
    close_window
}

test_an_ambiguous_route_is_tapped_in_and_can_be_backed_out_of() {
    open_window --opponent friend --fen W:WK13:B19,21,33,44
    sees "13, white king, must capture"
    tap 13 16
    sees "Several captures fit.*" "24, empty, on the route" "35, empty, on the route"
    press Escape
    sees "16, empty, can land here"
    tap 16 35
    sees "13x35x49x16"
    position_is B:WK16:B33
    close_window
}

test_a_capture_can_end_where_it_began_and_finish_the_game() {
    open_window --fen W:W38:B22,23,32,33
    tap 38 38
    sees "White wins" "Black has no pieces left" "4 pieces taken"
    click Rematch
    sees "38, white man, must capture" "50, empty" "No moves yet"
    close_window
}

test_a_refusal_says_why() {
    open_window --fen W:W32,35:B1,27
    tap 35
    sees "You must capture: 32x21"
    press Escape
    sees "You must capture"
    close_window
}

test_undo_a_new_game_and_closing_interrupt_the_computer() {
    echo 'dama.level("endless", { base = "master", time = 3600, book = false })' >config.lua
    open_window --config config.lua --level endless
    tap 32 28
    sees "The computer is thinking…"
    click Undo
    sees "Your move" "32, white man"
    tap 33 29
    sees "The computer is thinking…"
    press ctrl+n
    click Start
    sees "Your move" "33, white man" "No moves yet"
    tap 34 30
    sees "The computer is thinking…"
    close_window
}

test_friends_take_turns_step_back_and_agree_a_draw() {
    open_window
    click Friend
    tap 32 28 19 23
    sees "White must capture" "28, white man, must capture"
    click "Previous Move"
    sees "Black to move" "19, black man" "This is an earlier position"
    click "19-23"
    sees "White must capture"
    press ctrl+shift+c
    eventually clipboard_is "1. 32-28 19-23"
    click "Main Menu"
    click Game
    click "Offer a Draw"
    click Accept
    sees Draw "By agreement"
    close_window
}

# is_above PATTERN PATTERN
is_above() {
    local upper lower
    read -r _ upper _ < <(find_on_screen "$1") && read -r _ lower _ < <(find_on_screen "$2") &&
        ((upper < lower))
}

test_the_move_list_follows_a_long_game() {
    cat >config.lua <<'LUA'
dama.bind("gui", "p", function(game)
    for _ = 1, 15 do
        for _, move in ipairs({ "a3-b3", "h6-g6", "b3-a3", "g6-h6" }) do game:play(move) end
    end
end)
LUA
    open_window --config config.lua --variant turkish --opponent friend --fen W:Wa3:Bh6
    press p
    eventually is_above "30\." "White to move"
    press Home
    eventually is_above Opponent "1\."
    close_window
}

test_a_game_is_played_from_the_keyboard() {
    open_window --variant turkish --fen W:Wa1,b2:Bc3
    press Down Down Down Down Down Down Down Left Left Left Left Left Left Left
    sees "a1, white man \(focused\)"
    press Up Right Return Up
    sees "b3, empty, can land here \(focused\)"
    press Escape Down space Up space
    sees "b2-b3" "c3xa3"
    press ctrl+g
    sees "Black wins" "White resigned"
    press alt+r
    sees "No moves yet"
    close_window
}

test_changing_variant_keeps_the_game_in_my_games() {
    open_window --opponent friend
    tap 32 28
    click Variant
    click "Turkish draughts"
    sees "e3, white man" "The last game is kept in My Games"
    press ctrl+shift+o
    click "1\. Player – Player: Unfinished, 1 move, .*International draughts"
    sees "28, white man, last move"
    close_window
}
