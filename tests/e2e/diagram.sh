# shellcheck shell=bash
# dama diagram: one position, and sheets of exercises.

# pieces FILE: "white man 28" for each.
pieces() {
    sed -n 's/^<g class="\([a-z ]*\)" data-square="\([a-z0-9]*\)".*/\1 \2/p' "$1" | paste -sd,
}

# height_of FILE TEXT: where that text is, in tenths of a millimetre.
height_of() {
    sed -n "s/^<text x=\"[0-9]*\" y=\"\([0-9]*\)\".*>.*$2.*/\1/p" "$1"
}

test_a_diagram_has_the_position_and_its_caption_stays_text() {
    "$DAMA" diagram --fen W:W28,K31:B1,K15 --caption '<b>"A & B"</b>' --output one.svg
    same "$(pieces one.svg)" "black man 1,black king 15,white man 28,white king 31"
    same "$(xmllint --xpath 'string(//*[local-name()="text"][last()])' one.svg)" '<b>"A & B"</b>'
}

test_the_session_exports_the_same_picture() {
    "$DAMA" diagram --variant turkish >tool.svg
    echo '{"action":"diagram"}' | "$DAMA" --frontend json --variant turkish |
        jq -j '.answer.text // ""' >session.svg
    cmp tool.svg session.svg
}

test_a_sheet_has_its_answers_on_a_page_of_their_own() {
    local i
    for i in {1..12}; do
        echo '{"fen":"W:W32:B18","solution":["32-27","18-22","27x18"]}'
    done >list
    echo "W:W33:B28" >>list
    "$DAMA" diagram list --output sheet.svg
    xmllint --noout sheet.svg
    same "$(grep -c '^<svg' sheet.svg)" 14
    same "$(height_of sheet.svg 27x18 | wc -l)" 12
    for i in $(height_of sheet.svg 27x18) "$(height_of sheet.svg 33x22)"; do
        same $((i / 2970)) 2
    done
}

test_a_sheet_takes_problems_from_pdn() {
    printf '[GameType "25"]\n[FEN "W:Wc3:Bd4"]\n1. c3:e5 *\n' >problems.txt
    "$DAMA" diagram problems.txt >sheet.svg
    same "$(pieces sheet.svg)" "white man c3,black man d4"
    [[ -n $(height_of sheet.svg e5) ]]
}

test_a_faulty_list_or_name_replaces_no_file() {
    echo kept | tee sheet.svg >games.pdn
    printf 'W:W32:B18\nW:W99:B1\n' >list
    exits 1 diagram list --output sheet.svg
    complains "list, line 2"
    exits 2 diagram --output games.pdn
    same "$(cat sheet.svg games.pdn)" $'kept\nkept'
}
