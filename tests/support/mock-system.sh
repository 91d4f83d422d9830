#!/usr/bin/env bash
# Stands in for the tools that scripts/run calls, under each of their names, and notes each call
# among the script's own messages.
# Installing a package makes its commands and modules appear in the folder $SYSTEM. There the file
# `refused` names a package that cannot be had, `gtk` the version on offer, and `uid` the user.
set -euo pipefail
tool=${0##*/}

add_module() {
    printf 'Name: %s\nDescription: mock\nVersion: %s\n%s\n' "$1" "$2" "${3:-}" >"$SYSTEM/pc/$1.pc"
}

add_package() {
    case $1 in
    gcc) ln -sf "$MOCK" "$SYSTEM/bin/cc" ;;
    meson) ln -sf "$MOCK" "$SYSTEM/bin/meson" ;;
    ninja-build) ln -sf "$MOCK" "$SYSTEM/bin/ninja" ;;
    gettext) ln -sf "$MOCK" "$SYSTEM/bin/msgfmt" ;;
    pkgconf | pkgconf-pkg-config) ln -sf "$REAL_PKG_CONFIG" "$SYSTEM/bin/pkg-config" ;;
    liblua5.4-dev) add_module lua5.4 5.4.4 ;;
    lua-devel) add_module lua 5.4.6 ;;
    libedit-dev | libedit-devel) add_module libedit 3.1 ;;
    libjansson-dev | jansson-devel) add_module jansson 2.14 ;;
    libglib2.0-dev | glib2-devel) add_module gio-unix-2.0 2.74 ;;
    libuchardet-dev | uchardet-devel) add_module uchardet 0.0.7 ;;
    zlib1g-dev | zlib-devel) add_module zlib 1.2.13 ;;
    libzstd-dev | libzstd-devel) add_module libzstd 1.5 ;;
    libgtk-4-dev | gtk4-devel) add_module gtk4 "$(<"$SYSTEM/gtk")" ;;
    libadwaita-1-dev | libadwaita-devel) add_module libadwaita-1 1.2.2 ;;
    libpulse-dev | pulseaudio-libs-devel) add_module libpulse-simple 16.1 ;;
    libsoup-3.0-dev) add_module libsoup-3.0 3.2 ;;
    libqrencode-dev) add_module libqrencode 4.1 ;;
    emscripten) ln -sf "$MOCK" "$SYSTEM/bin/emcc" ;;
    npm) ln -sf "$MOCK" "$SYSTEM/bin/npm" ;;
    adwaita-icon-theme)
        mkdir -p "$SYSTEM/icons/Adwaita"
        : >"$SYSTEM/icons/Adwaita/index.theme"
        ;;
    librsvg2-common)
        add_module gdk-pixbuf-2.0 2.42 "gdk_pixbuf_moduledir=$SYSTEM"
        : >"$SYSTEM/loader-svg.so"
        ;;
    esac
}

install_all() {
    local package
    for package in "$@"; do
        [[ $package != "$(<"$SYSTEM/refused")" ]] || exit 100
    done
    for package in "$@"; do
        add_package "$package"
    done
}

# The program that it builds shows where and how it was run, and what input was left for it.
build() {
    mkdir -p "$1/frontends"
    ! pkg-config --atleast-version=4.8 gtk4 || : >"$1/frontends/gui.so"
    ! pkg-config --exists libsoup-3.0 libqrencode || : >"$1/frontends/web.so"
    # shellcheck disable=SC2016
    printf '#!/bin/sh\nread -r line\necho "played in $PWD with $* and $line"\n' >"$1/dama"
    chmod +x "$1/dama"
}

case $tool in
id) cat "$SYSTEM/uid" && exit ;;
apt-cache) echo "  Candidate: $(<"$SYSTEM/gtk")+ds-2" && exit ;;
cc) exit ;;
esac

echo "[$tool $*]" >>"$SYSTEM/../err"
case "$tool $1" in
"sudo "*) exec "$@" ;;
"apt-get install" | "dnf install")
    cat >/dev/null # as a package's scripts may
    install_all "$@"
    ;;
"meson setup") mkdir -p "$SYSTEM/checkout/build" && : >"$SYSTEM/checkout/build/build.ninja" ;;
"ninja -C") build "$2" ;;
esac
