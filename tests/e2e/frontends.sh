# shellcheck shell=bash
# Other people's frontends: programs behind --frontend json, and modules on DAMA_PATH.

# build_module NAME SOURCE
build_module() {
    local flags
    read -ra flags < <(PKG_CONFIG_PATH=$BUILD pkg-config --cflags dama jansson)
    mkdir -p mine/frontends
    cc -shared -fPIC -o "mine/frontends/$1.so" "$2" "${flags[@]}" -ljansson
    export DAMA_PATH=$PWD/mine
}

test_json_shows_the_start_and_waits_for_the_computer() {
    acting "move 32-28;undo" --level easy --seed 1
    holds '.[0] | .ok and .events[0].kind == "started" and .view.ply == 0'
    holds 'map(select(has("ok")) | .view.ply) == [0, 0, 1, 2, 0, 0]'
    holds 'any((has("ok") | not) and any(.events[]; .kind == "moved" and .side == "black"))'
    dama pdn check .local/state/dama/games/*.pdn
}

test_json_gives_news_unasked() {
    mkfifo requests
    "$DAMA" --frontend json --level easy <requests >out &
    exec 3>requests
    printf '{"action":"move","argument":"32-28"}\n{"action":' >&3
    eventually view_holds_quietly '.ply == 2'
    printf '"quit"}\n' >&3
    wait $!
}

view_holds_quietly() {
    (view_holds "$1") 2>/dev/null
}

test_json_refuses_each_bad_line_and_goes_on() {
    printf '%b\n' 'words' '[]' '{"action":"dance"}' '\xff' '{"action":"resign"}\0x' '' >typed
    printf '{"action":"move","argument":"32-28"}\r\n{"action":"wait"}' >>typed
    dama --frontend json --opponent friend <typed
    holds 'map(select(has("ok")).ok) == [true, false, false, false, false, false, true, true]'
    holds 'all(.ok != false or (.error | length > 0))'
    view_holds '.ply == 1 and .result == "ongoing"'
}

test_json_stops_at_quit_and_finishes_a_save() {
    acting "quit;move 32-28"
    view_holds '.ply == 0'
    dama --frontend json <<<'{"action":"save","argument":"a.pdn"}'
    holds 'any(.events[].kind == "saved")'
    exits 1 --frontend json <<<'{"action":"save","argument":"no/such.pdn"}'
    holds 'any(.events[].kind == "failed")'
    exits 1 --frontend json --level hrad
    holds '.[0].ok == false'
}

test_json_gives_up_a_game_that_it_could_not_save() {
    touch .local
    acting "move 32-28" --opponent friend
    holds 'last.unsaved | contains("1. 32-28")'
}

test_the_example_client_plays() {
    printf '32-27\n32-28\n' | "$ROOT/scripts/examples/client.sh" --fen W:W32:B1 --level easy >out
    grep -qxE 'W:W27:B[67]' out || fail "the computer did not answer"
    says "no piece"
}

test_the_example_module_plays_and_scripts_know_its_name() {
    build_module plain "$ROOT/scripts/examples/frontend.c"
    typing 32-27 --frontend plain --fen W:W32:B1 --level easy
    grep -qxE 'W:W27:B[67]' out || fail "the computer did not answer"
    same "$(cat err)" ""

    echo 'dama.defaults({ frontend = "plain" }) dama.bind("plain", "u", "undo")' >mine.lua
    typing "" --config mine.lua --fen W:W32:B1
    says W:W32:B1
    dama bindings --config mine.lua --frontend plain --json
    holds 'map(.key) == ["u"]'
    exits 2 --frontend plian
    complains "did you mean 'plain'"
}

test_a_module_that_is_no_frontend_of_ours_is_refused() {
    printf '#include <dama/frontend.h>\nconst dama_frontend dama_frontend_module = { 99 };' >new.c
    sed 's/99/DAMA_FRONTEND_ABI/' new.c >idle.c
    echo 'int other;' >other.c
    for name in new idle other; do
        build_module "$name" "$name.c"
    done
    exits 1 --frontend new
    complains "ABI 99"
    exits 1 --frontend idle
    complains "no run function"
    exits 1 --frontend other
    complains "does not define dama_frontend_module"
    exits 2 --frontend ../frontends/new
}
