# shellcheck shell=bash
# The languages, and the Turkish locale, in which 'I' is no capital of 'i' and the decimal mark is a comma.
# shellcheck source=tests/support/gui.sh
source "$ROOT/tests/support/gui.sh"

speak_turkish() {
    mkdir locales
    localedef -i tr_TR -f UTF-8 locales/tr_TR.UTF-8
    export LOCPATH=$PWD/locales LANG=tr_TR.UTF-8
}

test_every_catalogue_is_complete_and_keeps_the_placeholders() {
    "$ROOT/frontends/po/extract" >template.pot
    # One of each kind that is extracted.
    for message in "Refused: " "_Rematch" "Sees short combinations" "bad FEN" "closes no variation" \
        "Setting up the board" "storage is blocked" "this room is full" "Thai draughts" \
        "Czech draughts" "a man cannot capture a king" "a king must capture before" \
        "show this help" "repeat the same random" "List the levels in force"; do
        says "$message" template.pot
    done
    for catalogue in "$ROOT"/frontends/po/*.po; do
        msgcmp "$catalogue" template.pot
        msgfmt --check --output-file=/dev/null "$catalogue"
        says "Model-translated" "$catalogue"
    done
}

test_the_terminal_speaks_turkish() {
    speak_turkish
    typing 'E3-E5;E3-E4;HINT;rules;rules international;RESIGN' --variant TURKISH --level easy
    says "Türk daması"
    says "Uluslararası dama"
    says "Olmaz: "
    says "Beyaz oynadı: e3-e4."
    says "İpucu: "
    says "dil modeli"
    says "Siyah kazandı: Beyaz oyunu terk etti."
}

test_the_window_speaks_turkish_and_keeps_the_decimal_point() {
    speak_turkish
    cat >config.lua <<'LUA'
dama.bind("gui", "CTRL+SHIFT+INSERT", function() print(1.5, ("TURKISH"):lower()) end)
LUA
    open_window --variant TURKISH --config config.lua
    sees "Türk daması" "Bilgisayar, Orta" "İpucu" "e3, beyaz taş"
    tap e3 e4
    sees "e4, beyaz taş" "Sıra sizde"
    press ctrl+shift+Insert
    sees "1\.5.turkish"
    press F1
    sees "Nasıl Oynanır" "Yoz taşlar"
    close_window
}

test_each_language_works_with_no_locale_and_counts_in_its_own_way() {
    export LANG=C LC_ALL=C
    local row
    for row in "nl:2 stukken slaan" "fr:2 pièces peuvent" "ru:взять 2 шашки" "pt:capturar 2 peças" \
        "tr:2 taş alınabiliyor" "en:2 pieces can"; do
        typing "40-29;language" --language "${row%:*}" --fen W:W32,40:B28,18,34,6
        says "${row#*:}"
        says "> ${row%:*} "
        says "<b>"
    done
    typing "40" --language Русский --fen W:W32,40:B28,18,34,6
    says "большинство"
    exits 2 --language xx
    complains "en, fr, nl, pt, tr, ru"
}

test_a_flag_beats_a_config_which_beats_the_last_choice_which_beats_the_environment() {
    export LANG=pt_BR.UTF-8
    typing "32-28;language fr;19-23" --opponent friend
    says "As Brancas jogam 32-28."
    says "Les Noirs jouent 19-23."
    typing "32-28" --opponent friend
    says "Les Blancs jouent"
    echo 'dama.defaults({ language = "nl", opponent = "friend" })' >config.lua
    typing "32-28" --config config.lua
    says "Wit speelt"
    typing "32-28" --config config.lua --language en
    says "White plays"
}

test_errors_from_the_core_and_the_reader_are_translated() {
    typing "fen W:W1:B2;move 99-98;new russain" --language nl
    says "de schijf op 1 staat"
    exits 1 --language ru --fen W:W32,32:B1 </dev/null
    complains "неверный FEN: на поле 32"
    printf '[GameType "20"]\n1. 32-28 {open\n' >bad.pdn
    exits 1 pdn check bad.pdn --language pt
    cat err >>out
    says "bad.pdn:2: partida 1: o comentário"
}

test_the_rules_are_translated_where_they_are_played() {
    local row language variant
    for row in {nl,fr,ru,pt,tr}:{international,turkish} nl:{frisian,frysk,killer,breakthrough} \
        fr:canadian ru:{russian,brazilian,antidraughts} pt:{brazilian,spanish}; do
        language=${row%:*} variant=${row#*:}
        echo "{\"action\":\"start\"} {\"action\":\"rules\",\"argument\":\"$variant\"}" | jq -c . >asked
        dama --frontend json --language en <asked
        mv out english
        dama --frontend json --language "$language" <asked
        cat english >>out
        # shellcheck disable=SC2016
        holds 'map(.answer.passages | values) as [$own, $english] |
               ($own[:-1] | map([.move, [.board.cells[]?.side]])) ==
               ($english | map([.move, [.board.cells[]?.side]])) and
               ([$own[].text] - [$english[].text] | length) == ($own | length)'
    done
}

test_a_variant_in_lua_carries_its_translations() {
    cat >own.lua <<'LUA'
dama.variant("lakes", { base = "spanish", title = "Lakes", help = "Two lakes.", translations = {
    nl = { title = "Meren", help = { "Twee meren." }, outranked = "zo is het nu eenmaal" },
    fr = { title = "Lacs" },
} })
LUA
    typing "rules;1x10" --config own.lua --variant lakes --language nl --fen W:W1,4:B5,K7
    says "Meren"
    says "Twee meren."
    says "zo is het nu eenmaal"
    typing "rules" --config own.lua --variant lakes --language fr
    says "Lacs"
    says "Two lakes."
    echo 'dama.variant("bad", { base = "thai", translations = { Dutch = {} } })' >own.lua
    exits 1 variants --config own.lua
    complains "the code of each language"
}

test_the_window_changes_its_language_in_mid_game_and_remembers_it() {
    open_window --opponent friend
    tap 32 28
    click "Main Menu"
    click "Language"
    click "Nederlands"
    sees "28, witte schijf.*" "Zwart is aan zet"
    point_at_window
    tap 19 23
    sees "23, zwarte schijf.*"
    click "Spelsoort"
    sees "Fries dammen"
    press Escape
    close_window
    same "$(cat .local/state/dama/language)" nl
}
