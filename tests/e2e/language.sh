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
