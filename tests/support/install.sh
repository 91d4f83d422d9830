# shellcheck shell=bash
# Installing the build that is under test.

# install_into FOLDER: installs, and then moves the prefix to FOLDER, which must not exist.
# Sets DAMA to the installed program, and PKG_CONFIG_PATH to find the installed library.
install_into() {
    local prefix
    prefix=$(meson introspect --buildoptions "$BUILD" |
        jq -r '.[] | select(.name == "prefix").value')
    meson install -C "$BUILD" --no-rebuild --quiet --destdir "$PWD/staged"
    mv "staged$prefix" "$1"
    rm -rf staged
    prefix=$(readlink -f "$1")
    DAMA=$(find "$prefix" -type f -name dama -perm -u+x)
    PKG_CONFIG_PATH=$(find "$prefix" -name dama.pc -printf %h)
    export DAMA PKG_CONFIG_PATH
}
