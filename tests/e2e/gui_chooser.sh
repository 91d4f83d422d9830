# shellcheck shell=bash
# Choosing a variant in the real window.
# shellcheck source=tests/support/gui.sh
source "$ROOT/tests/support/gui.sh"

test_a_variant_is_found_by_typing() {
    open_window --opponent friend
    click Variant
    sees "Main games"
    xdotool type zam
    no_longer_sees "Main games"
    press Return
    sees "e5, empty"
    close_window
}

test_the_form_for_a_new_game_starts_none_until_it_is_told() {
    open_window --opponent friend
    tap 32 28
    press ctrl+n
    sees Clocks
    click "International draughts"
    click "Turkish draughts"
    no_longer_sees "Main games"
    press Escape
    sees "28, white man, last move"
    press ctrl+n
    sees Clocks
    click "International draughts"
    click "Turkish draughts"
    no_longer_sees "Main games"
    click "_?Start"
    sees "e3, white man"
    close_window
}
