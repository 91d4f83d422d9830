# shellcheck shell=bash
# Installing what is missing, and building. Sourced by the scripts that do either.
# Everything here speaks on standard error, and leaves standard input alone.

root=$(cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.." && pwd)

# An entry is PROBE:APT[:DNF[:NAME]]. The probe is a command, a pkg-config module, a file, or a has_
# function. Then come the packages that bring it, and its name on other systems; "-" stands for
# nothing. Without DNF, dnf is asked for the probe itself, and without NAME, APT stands in.
# shellcheck disable=SC2034
for_playing=(
    'has_compiler:gcc libc6-dev:gcc:a C compiler'
    'meson:meson:meson:Meson'
    'ninja:ninja-build:ninja-build:Ninja'
    'pkg-config:pkgconf:pkgconf-pkg-config:pkg-config'
    'msgfmt:gettext:gettext'
    'has_lua:liblua5.4-dev:lua-devel:Lua 5.4'
    'libedit.pc:libedit-dev:libedit-devel:libedit'
    'jansson.pc:libjansson-dev:jansson-devel:Jansson'
    'gio-unix-2.0.pc:libglib2.0-dev:glib2-devel:GLib'
    'uchardet.pc:libuchardet-dev:uchardet-devel:uchardet'
    'zlib.pc:zlib1g-dev:zlib-devel:zlib'
    'libzstd.pc:libzstd-dev:libzstd-devel:zstd'
)
# shellcheck disable=SC2034
for_the_window=(
    'gtk4.pc:libgtk-4-dev:gtk4-devel:GTK 4'
    'libadwaita-1.pc:libadwaita-1-dev:libadwaita-devel:libadwaita'
    'libpulse-simple.pc:libpulse-dev:pulseaudio-libs-devel:libpulse'
    'has_icons:adwaita-icon-theme:adwaita-icon-theme:the Adwaita icons'
    'has_svg_loader:librsvg2-common:-:-' # only Debian's GTK comes without one
)
# shellcheck disable=SC2034
for_the_server=(
    'libsoup-3.0.pc:libsoup-3.0-dev:libsoup3-devel:libsoup 3'
    'libqrencode.pc:libqrencode-dev:qrencode-devel:libqrencode'
)
# shellcheck disable=SC2034
for_the_web=(
    'meson:meson:meson:Meson'
    'ninja:ninja-build:ninja-build:Ninja'
    'msgfmt:gettext:gettext'
    'emcc:emscripten:emscripten:Emscripten'
    'npm:npm:npm:Node.js with npm'
)

# Set to have build() look again for what an earlier configuration did not find.
look_again=

say() {
    echo "dama: $*" >&2
}

has_compiler() {
    ${CC:-cc} -E - <<<'#include <stdio.h>'
}

has_lua() {
    pkg-config --exists lua5.4 || pkg-config --exists lua-5.4 ||
        pkg-config --exists 'lua >= 5.4' 'lua < 5.5'
}

has_icons() {
    local folder folders
    IFS=: read -ra folders <<<"${XDG_DATA_DIRS:-/usr/local/share:/usr/share}"
    for folder in "${folders[@]}"; do
        [[ ! -f $folder/icons/Adwaita/index.theme ]] || return 0
    done
    return 1
}

has_svg_loader() {
    compgen -G "$(pkg-config --variable=gdk_pixbuf_moduledir gdk-pixbuf-2.0)/*svg*"
}

is_present() {
    case $1 in
    has_*) "$1" ;;
    /*) [[ -e $1 ]] ;;
    *.pc) pkg-config --exists "${1%.pc}" ;;
    *) command -v "$1" ;;
    esac >/dev/null 2>&1
}

package_manager() {
    if is_present apt-get; then
        echo apt-get
    elif is_present dnf; then
        echo dnf
    fi
}

# A probe as dnf would be asked for it.
capability() {
    case $1 in
    /*) echo "$1" ;;
    *.pc) echo "pkgconfig(${1%.pc})" ;;
    *) echo "/usr/bin/$1" ;;
    esac
}

# list_missing ENTRY...: prints a line for each that is absent, in this system's terms.
list_missing() {
    local manager entry probe apt dnf name
    manager=$(package_manager)
    for entry in "$@"; do
        IFS=: read -r probe apt dnf name <<<"$entry"
        case $manager in
        apt-get) name=$apt ;;
        dnf) name=${dnf:-$(capability "$probe")} ;;
        *) name=${name:-$apt} ;;
        esac
        [[ $name == - ]] || is_present "$probe" || echo "$name"
    done
}

# install_packages MANAGER PACKAGE...
install_packages() {
    local manager=$1 as_root=()
    shift
    if (($(id -u) != 0)); then
        is_present sudo || return 1
        as_root=(sudo)
    fi
    say "installing with ${as_root[*]:+sudo }$manager: $*"
    if [[ $manager == dnf ]]; then
        "${as_root[@]}" dnf install -q -y "$@"
    else
        # One call, so that sudo asks once. The lists are good enough even if a source is down.
        # shellcheck disable=SC2016
        "${as_root[@]}" sh -c 'apt-get update -qq; DEBIAN_FRONTEND=noninteractive \
            apt-get install -qq -y --no-install-recommends "$@"' sh "$@"
    fi >&2 </dev/null
}

# install_missing ENTRY...: fails, having said what to do, if something is left missing.
install_missing() {
    local missing manager
    missing=$(list_missing "$@")
    [[ -n $missing ]] || return 0

    manager=$(package_manager)
    if [[ -z $manager ]]; then
        say "please install, with any development files: ${missing//$'\n'/, }"
        return 1
    fi
    # shellcheck disable=SC2086 # a line can hold several packages
    if ! install_packages "$manager" $missing; then
        say "could not install what is missing; as root, run: $manager install ${missing//$'\n'/ }"
        return 1
    fi
    look_again=yes
}

# Runs a command, and shows its output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1 </dev/null) || {
        printf '%s\n' "$output" >&2
        return 1
    }
}

# A build folder links to the sources by their full paths, which go wrong if the checkout is moved.
is_configured() {
    local link=$1/scripts/levels.lua
    [[ -f $1/build.ninja && (! -L $link || $link -ef $root/scripts/levels.lua) ]]
}

# build FOLDER [MESON OPTIONS]
build() {
    local folder=$1 afresh=()
    shift
    if ! is_configured "$folder"; then
        say "building in $folder"
        [[ ! -f $folder/meson-private/coredata.dat ]] || afresh=(--wipe)
        quietly meson setup "${afresh[@]}" "$folder" "$root" "$@" || return 1
    elif [[ -n $look_again ]]; then
        say "building again in $folder"
        quietly meson setup --reconfigure "$folder" "$root" "$@" || return 1
    elif (($#)); then
        quietly meson configure "$folder" "$@" || return 1
    fi
    quietly ninja -C "$folder"
}
