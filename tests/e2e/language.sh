# shellcheck shell=bash
# Turkish, and the Turkish locale, in which 'I' is no capital of 'i' and the decimal mark is a comma.
# shellcheck source=tests/support/gui.sh
source "$ROOT/tests/support/gui.sh"

speak_turkish() {
    mkdir locales
    localedef -i tr_TR -f UTF-8 locales/tr_TR.UTF-8
    export LOCPATH=$PWD/locales LANG=tr_TR.UTF-8
}

test_every_marked_string_is_translated() {
    "$ROOT/frontends/po/extract" >template.pot
    says "Refused: " template.pot
    says "_Rematch" template.pot
    says "Sees short combinations" template.pot
    msgcmp "$ROOT/frontends/po/tr.po" template.pot
    msgfmt --check --output-file=/dev/null "$ROOT/frontends/po/tr.po"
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
