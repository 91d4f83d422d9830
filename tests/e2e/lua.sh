# shellcheck shell=bash
# The recipes of docs/lua.md, levels that choose their moves, and hooks in matches.
# shellcheck source=tests/support/protocols.sh
source "$ROOT/tests/support/protocols.sh"

# recipe N: saves the script of that recipe on the page, and runs its commands.
recipe() {
    awk -v wanted="$1" '/^## / && recipes { exit } /^### / { recipes++ } recipes != wanted { next }
        /^```$/ { file = "" } file { print >file }
        /^```sh/ { file = "commands" } /^```lua/ { getline; file = $2; print >file }' "$ROOT/docs/lua.md"
    PATH=${DAMA%/*}:$PATH bash -e commands >out 2>err || fail "recipe $1 failed"
    [[ ! -s err ]] || fail "recipe $1 complained"
}

# choosing BODY: the level `mine`, whose function has that body on line 3 of mine.lua.
choosing() {
    printf '%s\n' 'dama.level("mine", { base = "medium", nodes = 200,' \
        'choose = function(lines, game)' "$1" 'end })' >mine.lua
}

test_the_recipes_for_a_level_and_a_report() {
    recipe 1
    says "10 games: +10 =0 -0"
    recipe 5
    holds 'map(.round | tonumber) == [range(1; 11)] and all(.worst.loss >= 50)
        and (map(select(.worst.player == "easy")) | length) >= 8'
}

test_the_recipe_for_a_style() {
    recipe 2
    awk '/  hunter$/ { own = $2 } /  medium$/ { other = $2 } END { exit own <= other }' out ||
        fail "it does not trade more"
}

test_the_recipe_for_a_term() {
    recipe 3
    grep -qE '^column.opening +8 +3 +0 ' out || fail "the two columns are not counted"
    sed -n '/^-- Fitted/,$p' out >fitted.lua
    dama weights --config column.lua --config fitted.lua --json
    holds '[.[] | select(.term | startswith("column")).source | test("fitted")] == [true, true]'
}

test_the_recipe_for_a_tuning_run() {
    recipe 4
    awk '$1 == "advance" { exit !($2 < 30 && /tuned.lua/) }' out || fail "it is still spoilt"
    grep -qE 'Elo \+[0-9]+ \(\+' tuned.lua || fail "the closing match shows no gain"
}

test_a_level_is_given_every_move_and_plays_its_choice() {
    choosing 'assert(#lines == #game:moves() and lines[1].pv[1] == lines[1].move)
        for i = 2, #lines do assert(lines[i].score <= lines[i - 1].score) end
        game:play("31-26") assert(game:search({ depth = 2 })) print("hello") return "35-30"'
    acting '' --config mine.lua --level mine --side black
    view_holds '.fen | startswith("B:W30,31,32,33,34,36")'
    holds '[.[].events[]? | select(.kind == "message").text] == ["hello"]'
}

test_choices_repeat_with_any_number_of_jobs() {
    local first
    choosing 'game:search({ nodes = 20 }) return lines[math.random(#lines)]'
    dama match mine mine --config mine.lua --games 6 --max-plies 40 --seed 1 --json
    first=$(jq -sc 'map(.fen) | sort' out)
    dama match mine mine --config mine.lua --games 6 --max-plies 40 --seed 1 --json --jobs 3
    same "$(jq -sc 'map(.fen) | sort' out)" "$first"
    holds 'map(.fen) | unique | length == 7'
}

test_a_function_that_fails_names_its_line_and_loses_no_game() {
    local body
    for body in 'return lines.x.y' 'return "1-50"' 'return 7' 'io.open("x")'; do
        choosing "$body"
        dama match mine random --config mine.lua --games 2 --seed 1 --json --jobs 2
        holds 'last | .wins == 2'
        grep -q 'mine.lua:[23]: ' err || fail "no line for: $body"
    done
}

test_a_runaway_is_stopped_in_a_session() {
    choosing 'while true do pcall(function() while true do end end) end'
    acting 'move 19-23' --config mine.lua --level mine --side black
    view_holds '.fen | startswith("B:")'
    holds '[.[].events[]? | select(.kind == "error").text] | length == 1 and (.[0] | test("mine.lua:3: "))'
}

test_a_runaway_is_stopped_when_the_move_is_due_in_hub() {
    choosing 'while true do end'
    printf '%s\n' hub init 'level move-time=0.01' 'go think' >typed
    dama hub --config mine.lua --level mine <typed
    says "done move="
    complains "mine.lua:3: stopped, since the time for the move is up"
}

test_the_opponents_are_offered_and_play_every_variant() {
    local variant
    acting choices
    holds '[.[].answer.levels[]?.name] | contains(["trapper", "attacker", "defender"])'
    for variant in turkish antidraughts; do
        dama match trapper attacker --variant "$variant" --nodes 300 --games 2 --max-plies 30
        [[ ! -s err ]] || fail "a function failed"
    done
}

test_hooks_run_in_a_match_and_cannot_spoil_it() {
    cat >hooks.lua <<'END'
local moves = 0
dama.on("move", function(game, move) moves = moves + 1 assert(table.remove(game:history()) == move) game:undo() end)
dama.on("move", function() error("broken") end)
dama.on("game_end", function(game, result, reason) print(result, reason, moves) end)
END
    dama match easy easy --config hooks.lua --games 4 --max-plies 16 --jobs 2 --seed 1
    same "$(grep -c $'^draw\tadjudication' out)" 4
    says $'adjudication\t40'
    same "$(cat err)" "dama: hooks.lua:3: broken (the match goes on without this hook)"
}

test_a_function_that_fails_in_dxp_loses_no_game() {
    choosing 'error("broken")'
    serving dxp --listen 0 --config mine.lua --level mine --hash 1 --seed 1
    "$DAMA" match "dxp:$port" random --games 2 --seed 1 --json >total
    ends_with 0
    same "$(jq -sc 'last | [.wins, .forfeits]' total)" "[2,0]"
    complains "mine.lua:3: broken"
}
