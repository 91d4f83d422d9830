# shellcheck shell=bash
# Installing: what `meson install` leaves, and what scripts/run does on systems of several kinds.
# shellcheck source=tests/support/install.sh
source "$ROOT/tests/support/install.sh"
# shellcheck source=tests/support/gui.sh
source "$ROOT/tests/support/gui.sh"

test_a_moved_install_plays_with_nothing_from_the_checkout() {
    local variant prefix="$PWD/moved prefix"
    install_into "$prefix"
    same "$(find "$prefix" -type l -lname '*/*')" ""
    ldd "$DAMA" >out
    says "libdama.so.0 => $prefix/"

    ln -s "$DAMA" link
    DAMA=./link
    dama variants --json
    holds "length == 40 and all(.path | startswith(\"$prefix/\"))"
    dama bindings --json
    holds "length > 0 and all(.source | startswith(\"$prefix/\"))"
    for variant in turkish international; do
        dama weights --variant "$variant" --level master --json
        holds "(last.path // last.file) | startswith(\"$prefix/\")"
        typing "resign" --variant "$variant" --side black --level easy
        says "White plays"
    done
    localedef -i tr_TR -f UTF-8 ./tr_TR.UTF-8
    LOCPATH=$PWD LANG=tr_TR.UTF-8 typing "e3-e4" --variant turkish --opponent friend
    says "Beyaz oynadı"
    open_window --variant international
    sees "32, white man"
    close_window
}

test_a_window_that_is_missing_or_fails_leaves_the_terminal_game() {
    local module
    install_into prefix
    module=$(find "$PWD/prefix" -name gui.so)
    : >"$module"
    DISPLAY=:0 dama
    complains "playing in the terminal, as the window failed: $module"
    says "White (you) to move"
    rm "$module"
    DISPLAY=:0 dama
    same "$(cat err)" ""
    exits 1 --frontend gui
    complains "it is not installed"
}

test_the_installed_examples_work_and_dama_pc_follows_a_move() {
    local example share=$PWD/prefix/share flags
    install_into prefix
    for example in "$share"/doc/dama/examples/{,variants/}*.lua; do
        if grep -q 'dama script' "$example"; then
            echo '1. 32-28 19-23 *' >game.pdn
            dama script "$example" game.pdn
        else
            dama levels --config "$example"
        fi
    done

    read -ra flags < <(pkg-config --cflags --libs dama)
    same "$(readlink -f "${flags[0]#-I}")" "$PWD/prefix/include"
    cc -shared -fPIC -o template.so "$share/doc/dama/examples/variants/template.c" "${flags[@]}"
    DAMA_PATH=$PWD dama perft --variant template --depth 2 --json
    holds 'last.nodes == 25'

    mkdir frontends
    cc -shared -fPIC -o frontends/plain.so "$share/doc/dama/examples/frontend.c" "${flags[@]}" -ljansson
    DAMA_PATH=$PWD typing 32-28 --frontend plain --opponent friend --fen W:W32:B1
    says B:W28:B1

    ls "$share"/{man/man6/dama.6,bash-completion/completions/dama,dama/lua/dama.d.lua} \
        "$share"/doc/dama/{README.md,LICENSE,docs/installing.md}
}

test_no_link_in_the_installed_docs_is_dead() {
    local page link
    install_into prefix
    for page in prefix/share/doc/dama/{README.md,docs/*.md}; do
        while read -r link; do
            [[ $link == http* || -e ${page%/*}/$link ]] || fail "$page links to $link"
        done < <(grep -oE '\]\([^)#]+' "$page" | cut -c 3-)
    done
    says "(../examples/frontend.c)" prefix/share/doc/dama/docs/frontends.md
    says "frontends/dama/frontend.h" prefix/share/doc/dama/docs/frontends.md
}

test_the_desktop_files_are_valid_and_agree() {
    local share=$PWD/prefix/share
    install_into prefix
    local entry=$share/applications/dama.desktop
    desktop-file-validate "$entry" >out
    same "$(cat out)" ""
    ls "$share/icons/hicolor/scalable/apps/$(sed -n 's/^Icon=//p' "$entry").svg"

    # Later validators ask for a home page, and the project has none.
    appstreamcli validate-tree --no-net prefix >out || says url-homepage-missing
    says local.dama.dama.metainfo.xml
    same "$(grep -E '^ *[EW]:' out | grep -v url-homepage-missing)" ""

    "$ROOT/scripts/packaging/refresh-desktop.sh" "$share"
    typing "32-28;save game.pdn" --opponent friend
    cp game.pdn nameless
    XDG_DATA_HOME=$share gio info --attributes=standard::content-type game.pdn nameless >out
    same "$(grep -c "content-type: $(sed -n 's/^MimeType=\(.*\);/\1/p' "$entry")$" out)" 2
}

test_other_folders_and_an_old_gtk_configure() {
    mkdir old
    printf 'Name: GTK\nDescription: old\nVersion: 4.6.9\n' >old/gtk4.pc
    PKG_CONFIG_PATH=$PWD/old meson setup build "$ROOT" -Dtests=disabled --prefix=/opt/dama \
        --libdir=lib64 --bindir=games/bin -Dweb=disabled >out
    says "left out: it needs GTK 4.8"
    meson introspect --installed build >out
    says /opt/dama/lib64/dama/frontends/cli.so
    never_says gui.so
    never_says web.so
    never_says dama.desktop
    # shellcheck disable=SC2016
    says '$ORIGIN/../../lib64' build/meson-private/install.dat
    # shellcheck disable=SC2016
    says 'prefix=${pcfiledir}/../..' build/scripts/packaging/dama.pc
}

# bare_system TOOL...: a system with a shell's basics and mocks of those tools, for user 1000.
bare_system() {
    local tool
    export SYSTEM=$PWD/system MOCK=$ROOT/tests/support/mock-system.sh
    REAL_PKG_CONFIG=$(command -v pkg-config)
    export REAL_PKG_CONFIG
    mkdir -p system/{bin,pc,checkout/scripts}
    cp "$ROOT"/scripts/{run,packages.sh} system/checkout/scripts
    for tool in bash sh cat chmod dirname ln mkdir readlink sed sort; do
        ln -s "$(command -v "$tool")" system/bin
    done
    for tool in id "$@"; do
        ln -s "$MOCK" "system/bin/$tool"
    done
    echo 1000 >system/uid
    echo 4.8.3 >system/gtk
    : >system/refused
}

# Puts packages on that system, as its owner might.
having() {
    ln -sf "$MOCK" dnf
    ./dnf install "$@" </dev/null
}

for_the_terminal=(gcc meson ninja-build pkgconf gettext liblua5.4-dev libedit-dev libjansson-dev
    libglib2.0-dev libuchardet-dev zlib1g-dev libzstd-dev)

# run_script STATUS [WORD]: runs scripts/run there. Its messages and the tools' calls go to err.
run_script() {
    local status=0
    : >err
    env -u CC -u PKG_CONFIG_PATH PATH="$SYSTEM/bin" PKG_CONFIG_LIBDIR="$SYSTEM/pc" \
        XDG_DATA_DIRS="$SYSTEM" system/checkout/scripts/run --level easy "${@:2}" <<<"32-28" \
        >out 2>>err || status=$?
    same "$status" "$1"
    ((status)) || same "$(cat out)" "played in $PWD with --level easy${2:+ $2} and 32-28"
}

test_run_says_first_what_apt_will_install_and_then_needs_nothing() {
    local wanted="gcc libc6-dev ${for_the_terminal[*]:1}"
    bare_system apt-get apt-cache sudo
    run_script 0
    same "$(head -n 1 err)" "dama: installing with sudo apt-get: $wanted"
    complains "[sudo "
    complains "--no-install-recommends $wanted]"
    complains "-Dtests=disabled]"
    complains "the terminal game only: the window needs GTK 4.8"
    run_script 0
    same "$(cat err)" "[ninja -C $SYSTEM/checkout/build]"
}

test_run_adds_the_window_once_there_is_a_display() {
    bare_system apt-get apt-cache sudo
    run_script 0
    WAYLAND_DISPLAY=wayland-0 run_script 0
    complains "recommends libgtk-4-dev libadwaita-1-dev libpulse-dev adwaita-icon-theme librsvg2-common]"
    complains "[meson setup --reconfigure"
    never_says "terminal game only" err
    WAYLAND_DISPLAY=wayland-0 run_script 0
    same "$(cat err)" "[ninja -C $SYSTEM/checkout/build]"
}

test_run_adds_the_server_and_the_page_only_for_the_web() {
    bare_system apt-get apt-cache sudo
    ln -s "$MOCK" system/checkout/scripts/site
    run_script 0
    never_says "[site" err
    DISPLAY=:0 run_script 0 web
    complains "recommends libsoup-3.0-dev libqrencode-dev emscripten npm]"
    complains "[meson setup --reconfigure"
    never_says "terminal game only" err
    run_script 0 --frontend=web
    same "$(cat err)" "[ninja -C $SYSTEM/checkout/build]
[site $SYSTEM/checkout/build/frontends/site]"
}

test_run_installs_with_dnf_and_as_root_needs_no_sudo() {
    local wanted="gcc meson ninja-build pkgconf-pkg-config gettext lua-devel libedit-devel"
    wanted+=" jansson-devel glib2-devel uchardet-devel zlib-devel libzstd-devel"
    wanted+=" gtk4-devel libadwaita-devel pulseaudio-libs-devel adwaita-icon-theme"
    bare_system dnf sudo
    echo 0 >system/uid
    DISPLAY=:0 run_script 0
    same "$(head -n 2 err)" "dama: installing with dnf: $wanted"$'\n'"[dnf install -q -y $wanted]"
    DISPLAY=:0 run_script 0
    same "$(cat err)" "[ninja -C $SYSTEM/checkout/build]"
}

test_dnf_is_asked_for_a_tool_by_what_it_provides() {
    bare_system dnf
    # shellcheck disable=SC2016
    PATH=$SYSTEM/bin bash -c 'source "$SYSTEM/checkout/scripts/packages.sh"
        list_missing sed:sed Xvfb:xvfb criterion.pc:libcriterion-dev /absent:fonts:-' >out
    same "$(paste -sd ' ' out)" "/usr/bin/Xvfb pkgconfig(criterion)"
}

test_run_without_sudo_gives_the_command_for_root() {
    bare_system apt-get
    having "${for_the_terminal[@]:0:11}"
    run_script 1
    complains "as root, run: apt-get install libzstd-dev"
    never_says "[" err
}

test_run_lists_what_another_system_needs_and_notices_it_arrive() {
    bare_system sudo
    having meson ninja-build pkgconf gettext libedit-dev libglib2.0-dev libuchardet-dev zlib1g-dev \
        libzstd-dev
    printf 'Name: Lua\nDescription: old\nVersion: 5.3.6\n' >system/pc/lua.pc
    run_script 1
    complains "please install, with any development files: a C compiler, Lua 5.4, Jansson"
    having gcc lua-devel jansson-devel
    DISPLAY=:0 run_script 0
    complains "development files: GTK 4, libadwaita, libpulse, the Adwaita icons"
    complains "the terminal game only"
    having gtk4-devel libadwaita-devel pulseaudio-libs-devel adwaita-icon-theme
    DISPLAY=:0 run_script 0
    complains "[meson setup --reconfigure"
}

test_run_builds_the_terminal_game_if_gtk_cannot_be_had() {
    bare_system apt-get sudo
    echo libadwaita-1-dev >system/refused
    DISPLAY=:0 run_script 0
    complains "could not install"
    complains "the terminal game only: the window needs GTK 4.8 or later, with its development"
}

test_run_says_that_gtk_is_too_old_and_does_not_install_it() {
    bare_system apt-get apt-cache sudo
    echo 4.6.9 >system/gtk
    DISPLAY=:0 run_script 0
    complains "the terminal game only: the window needs GTK 4.8 or later, and apt offers 4.6.9"
    never_says libgtk err
    having libgtk-4-dev
    DISPLAY=:0 run_script 0
    complains "the window needs GTK 4.8 or later, and this system has 4.6.9"
    never_says install err
}

test_run_takes_4_10_for_later_than_4_8() {
    bare_system apt-get apt-cache sudo
    echo 4.10.1 >system/gtk
    DISPLAY=:0 run_script 0
    ls system/checkout/build/frontends/gui.so
    never_says "terminal game only" err
}
