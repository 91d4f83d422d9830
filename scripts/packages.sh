# shellcheck shell=bash
# Installing what is missing, and building. Sourced by scripts/run, tests/run and .ci/run.
# Everything here speaks on standard error, and leaves standard input alone.

root=$(cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.." && pwd)

# Each entry is what to look for (a command, a pkg-config module or a file), then Debian's package.
# shellcheck disable=SC2034
for_playing=(cc:gcc /usr/include/stdio.h:libc6-dev meson:meson ninja:ninja-build
    pkg-config:pkg-config msgfmt:gettext lua5.4.pc:liblua5.4-dev libedit.pc:libedit-dev
    jansson.pc:libjansson-dev libzstd.pc:libzstd-dev)
# shellcheck disable=SC2034
for_the_window=(gtk4.pc:libgtk-4-dev libadwaita-1.pc:libadwaita-1-dev
    /usr/share/icons/Adwaita/index.theme:adwaita-icon-theme
    /usr/share/doc/librsvg2-common:librsvg2-common)

is_present() {
    case $1 in
    /*) [[ -e $1 ]] ;;
    *.pc) pkg-config --exists "${1%.pc}" 2>/dev/null ;;
    *) command -v "$1" >/dev/null ;;
    esac
}

install_missing() {
    local entry missing=() as_root=()
    for entry in "$@"; do
        is_present "${entry%:*}" || missing+=("${entry##*:}")
    done
    ((${#missing[@]})) || return 0

    if ! command -v apt-get >/dev/null; then
        echo "dama: the build may need your system's equivalent of: ${missing[*]}" >&2
        return 0
    fi
    echo "dama: installing ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq >&2 </dev/null || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq -y --no-install-recommends "${missing[@]}" >&2 </dev/null || {
        echo "dama: could not install ${missing[*]}; install them as root and try again" >&2
        return 1
    }
    # An earlier configuration would go on believing that they are absent.
    rm -f "$root/build/build.ninja"
}

# Runs a command, and shows its output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1 </dev/null) || {
        printf '%s\n' "$output" >&2
        return 1
    }
}

# build FOLDER [MESON OPTIONS]
build() {
    local folder=$1 again=()
    shift
    if [[ ! -f $folder/build.ninja ]]; then
        echo "dama: building in $folder" >&2
        [[ -d $folder/meson-private ]] && again=(--wipe)
        quietly meson setup "${again[@]}" "$folder" "$root" "$@" || return 1
    elif (($#)); then
        quietly meson configure "$folder" "$@" || return 1
    fi
    quietly ninja -C "$folder"
}
