# shellcheck shell=bash
# Driving the real window on a display of its own. gui_probe.c keeps the file `screen` up to date.

export GSK_RENDERER=cairo GTK_A11Y=test GSETTINGS_BACKEND=memory GDK_BACKEND=x11
export DBUS_SESSION_BUS_ADDRESS=disabled: G_DEBUG=fatal-criticals

stop_display() {
    kill -KILL "${window_pid:-}" 2>/dev/null || true
    kill "$display_pid"
}

start_display() {
    Xvfb -displayfd 3 -screen 0 "${SCREEN:-1100x900}x24" -nolisten tcp -noreset 3>display 2>/dev/null &
    display_pid=$!
    trap stop_display EXIT
    eventually test -s display
    DISPLAY=:$(<display)
    export DISPLAY

    # The computer's pause would only slow the tests down.
    mkdir -p "$XDG_CONFIG_DIRS/dama"
    echo 'for _, name in ipairs({ "easy", "medium" }) do dama.level(name, { pause = 0 }) end' \
        >"$XDG_CONFIG_DIRS/dama/init.lua"

    mkdir -p .config/gtk-4.0
    printf '[Settings]\ngtk-enable-animations=%s\n' "${ANIMATIONS:-false}" \
        >>.config/gtk-4.0/settings.ini
}

# open_window ARGUMENT...
open_window() {
    [[ -n ${display_pid:-} ]] || start_display
    : >screen
    ln -sf screen out # where fail() and never_says() look
    GUI_PROBE=$PWD/screen LD_PRELOAD=$BUILD/tests/support/gui_probe.so \
        "$DAMA" --frontend gui --seed 1 "$@" 2>err &
    window_pid=$!
    eventually test -s screen
    point_at_window
}

# With no window manager, keys go to the window under the pointer.
point_at_window() {
    xdotool mousemove 5 100
}

# narrow [HEIGHT]: makes the next window as small as a phone's.
narrow() {
    mkdir -p .local/state/dama
    printf '[window]\nwidth=360\nheight=%s\n' "${1:-640}" >.local/state/dama/gui.ini
}

# The window must end well, and GTK must have had nothing to complain of.
close_window() {
    point_at_window
    press ctrl+q
    wait "$window_pid" || fail "the window ended with status $?"
    window_pid=
    rm out
    never_says WARNING err
}

# Each PATTERN below is an extended regular expression for a whole name.
find_on_screen() {
    grep -E "^-?[0-9]+ -?[0-9]+ ($1)( \((focused|current)\))?$" screen
}

is_on_screen() {
    find_on_screen "$1" >/dev/null
}

is_off_screen() {
    ! is_on_screen "$1"
}

# sees PATTERN...
sees() {
    local pattern
    for pattern in "$@"; do
        eventually is_on_screen "$pattern"
    done
}

no_longer_sees() {
    eventually is_off_screen "$1"
}

# point_at PATTERN: the last match, since menus and dialogs come after what they cover.
point_at() {
    local x y
    sees "$1"
    read -r x y _ < <(find_on_screen "$1" | tail -n 1)
    xdotool mousemove "$x" "$y"
}

click() {
    point_at "$1"
    xdotool click 1
}

# tap SQUARE...
tap() {
    local square
    for square in "$@"; do
        click "$square, .*"
    done
}

# drag FROM TO
drag() {
    point_at "$1, .*"
    xdotool mousedown 1
    point_at "$2, .*"
    sees "$1, .*, chosen"
    xdotool mouseup 1
}

press() {
    xdotool key "$@"
}

clipboard_is() {
    [[ $(timeout 5 xclip -o -selection clipboard 2>/dev/null) == "$1" ]]
}

# position_is FEN
position_is() {
    press ctrl+c
    eventually clipboard_is "$1"
}
