# shellcheck shell=bash
# Hexagons, points and columns in the terminal and in diagrams, and what is drawn on a board.

test_an_exported_diagram_has_the_arrows_and_circles() {
    printf '{"action":"%s","argument":"%s"}\n' shape "red a1" shape "blue a2-a4" diagram "" |
        "$DAMA" --frontend json --variant turkish | jq -j '.answer.text // ""' >drawn.svg
    same "$(grep -c -e '^<circle cx="50" cy="750" .*"red"' -e '^<path .*(50 450).*"blue"' drawn.svg)" 2
}

test_hexagons_and_columns_are_drawn() {
    "$DAMA" diagram --variant hexdame >hexagons.svg
    same "$(grep -cE '^<path d="M( [0-9]+){12}z"' hexagons.svg)" 61
    "$DAMA" diagram --variant lasca --fen W:W9:B25:S9=bB >columns.svg
    same "$(grep 'data-square="9"' columns.svg | grep -o 'circle r="40"' | wc -l)" 3
}

test_the_terminal_draws_points_hexagons_and_columns() {
    typing "" --variant zamma --opponent friend
    says "  5   b - b - b - b - . - w - w - w - w"
    says '      | \ | / | \ | / | \ | / | \ | / |'
    typing "" --variant hexdame --opponent friend
    says "              2       w       b"
    typing "" --variant lasca --opponent friend --fen W:W9:B25:S9=bB
    says "| .     w3    .     . |"
    says "9: wbB"
}
