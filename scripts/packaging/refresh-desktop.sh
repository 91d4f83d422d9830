#!/bin/sh
# refresh-desktop.sh DATADIR: run by `meson install`, so that a desktop notices the new files.
# A staged install leaves that to its package manager, and a system without the tools has no caches.
set -eu
[ -z "${DESTDIR:-}" ] || exit 0

if command -v update-mime-database >/dev/null; then
    XDG_DATA_DIRS=$1 update-mime-database "$1/mime" # it warns of a folder that is not searched
fi
if command -v update-desktop-database >/dev/null; then
    update-desktop-database -q "$1/applications"
fi
touch "$1/icons/hicolor" # an icon cache that is older than its folder is passed over
