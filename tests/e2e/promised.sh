# shellcheck shell=bash
# The commands, flags and JSON keys that every release keeps. Add rows, but never change one.

# Usage is checked before anything is loaded, so a line that gets as far as the missing script was
# understood, and has cost nothing.
test_every_command_takes_its_flags() {
    local words
    : >game.pdn
    while read -ra words; do
        exits 1 "${words[@]}" --config absent.lua </dev/null
        complains "absent.lua: No such file"
        dama "${words[@]}" --help
        dama "${words[@]}" --version
    done <<'ROWS'
--variant turkish --rules standard --fen W:Wa2:Ba7 --frontend cli --seed 1 --threads 1
--opponent computer --level easy --side white --rules tournament
--opponent friend --side black --resume
game.pdn --variant turkish --game 1 --encoding CP866 --frontend cli --seed 1 --threads 1
game.pdn --opponent computer --level easy --side white
--frontend hub
--frontend dxp --listen 0
hub --variant turkish --rules standard --level easy --hash 1 --seed 1 --threads 1
dxp --listen 0 --variant international --rules standard --level easy --hash 1 --seed 1 --threads 1
dxp --listen 0 --depth 1 --nodes 1 --time 0.5 --max-plies 1
dxp --listen 0 --initiate --games 1 --minutes 1 --side white --fen W:W32:B1
variants --json
levels --variant turkish --json
weights --variant turkish --rules standard --level easy --fen - --json
bindings --frontend gui --json
moves --variant turkish --rules standard --fen - --json
perft --variant turkish --rules standard --fen - --depth 1 --divide --no-count --threads 1 --json
analyse --variant turkish --rules standard --fen - --level easy --depth 1 --nodes 1 --time 0.5
analyse --lines 1 --seed 1 --threads 1 --hash 1 --json
match easy easy --variant turkish --rules standard --fen - --depth 1 --nodes 1 --time 0.5
match easy easy --openings file --clock 3+2 --patience 0.5 --games 1 --sprt --bounds -5,5
match easy easy --clock 1s+0.01 --jobs 1 --max-plies 1 --output file
match easy easy --seed 1 --threads 1 --hash 1 --json
pdn check one two --variant turkish --encoding CP866 --game 1 --json
pdn convert one two --variant turkish --encoding CP866 --game 1 --output file
review file --variant turkish --encoding CP866 --game 1 --output file --level easy
review file --depth 1 --nodes 1 --time 0.5 --seed 1 --threads 1 --hash 1 --json
learn --variant turkish --rules standard --level easy --depth 1 --nodes 1 --budget 10m --from file
learn --budget 90s --width 128 --output file --jobs 1 --seed 1 --json
selfplay file --variant turkish --rules standard --level easy --depth 1 --nodes 1 --games 1
selfplay file --jobs 1 --seed 1 --from file --json
train one two --variant turkish --level easy --output file --from file --epochs 1 --lambda 80
train file --output file --width 128 --seed 1 --json
train file --terms
tablebase build --variant turkish --rules standard --pieces 2 --memory 1 --threads 1 --json
tablebase build --material KvK
tablebase probe --variant turkish --rules standard --fen - --json
puzzles list one two --variant turkish --count 1 --json
puzzles mine one two --variant turkish --rules standard --count 1 --each 1 --output file --json
puzzles mine --output file --nodes 1000 --level easy --encoding CP866 --threads 1 --seed 1
book build file --variant turkish --rules standard --games 1 --plies 1 --level easy --json
book build --depth 1 --nodes 1 --time 0.5 --threads 1 --hash 1 --seed 1
book probe file --variant turkish --fen - --json
match easy easy --book
hub --level easy --book
dxp --level easy --book
check-variant turkish --quick --seed 1 --json
bench --variant turkish --level easy --threads 1 --hash 1 --quick --json
ROWS
    dama dxp --help
    says --connect
}

# has_keys FILTER KEY:TYPE...: the jq filter picks at least one object from the list of lines, and
# each has those keys. A type is JSON's, or `integer`; with `?` after it, it may be null.
has_keys() {
    local filter=$1 lacking
    shift
    lacking=$(jq -rs --arg rows "$*" "[$filter]"' as $objects
        | def is($kind): if $kind | endswith("?") then . == null or is($kind[:-1])
                         elif $kind == "integer" then type == "number" and . == floor
                         else type == $kind end;
        $rows | splits(" ") | select(split(":") as [$key, $kind] | $objects
            | length == 0 or any(has($key) and (.[$key] | is($kind)) | not))' out)
    [[ -z $lacking ]] || fail "$filter lacks $lacking"
}

test_the_keys_of_the_lists() {
    dama variants --json
    has_keys '.[]' name:string path:string title:string aliases:array width:integer height:integer
    dama levels --json
    has_keys '.[]' name:string description:string nodes:integer depth:integer time:number \
        noise:integer random:boolean hidden:boolean tables:boolean search:object source:string
    has_keys '.[].search' hash:integer threads:integer
    dama bindings --json
    has_keys '.[]' frontend:string key:string action:string? help:string source:string
    dama weights --level master --json
    has_keys '.[:-1][]' term:string weight:integer? opponent_weight:integer? own:integer \
        opponent:integer contribution:integer source:string? opponent_source:string?
    has_keys last term:string contribution:integer fen:string path:string
}

test_the_keys_of_the_tools_for_a_position() {
    dama moves --json
    has_keys '.[]' fen:string moves:array
    has_keys '.[].moves[]' move:string fen:string
    dama perft --depth 2 --divide --json
    has_keys '.[]' depth:integer nodes:integer seconds:number
    has_keys 'last.moves[]' move:string nodes:integer
    dama analyse --depth 2 --hash 1 --json
    has_keys '.[]' move:string score:integer depth:integer nodes:integer seconds:number pv:array \
        rank:integer
    dama analyse --fen W:W:B1 --hash 1 --json
    has_keys '.[]' move:null score:integer depth:integer nodes:integer seconds:number pv:array \
        result:string reason:string
    dama bench --quick --level easy --json
    has_keys '.[]' work:string nodes:integer seconds:number nodes_per_second:integer
}

test_the_keys_of_a_match() {
    dama match easy easy --games 8 --sprt --nodes 50 --seed 1 --json
    has_keys '.[:-1][]' game:integer white:string black:string result:string reason:string \
        plies:integer fen:string
    has_keys last games:integer wins:integer draws:integer losses:integer forfeits:integer \
        points_per_game:number elo:number elo_low:number elo_high:number adjudicated:integer \
        plies:integer seed:string players:array sprt:object
    has_keys 'last.players[]' name:string moves_made:integer taken:integer trades:integer \
        winning_plies:integer seconds:number slowest_seconds:number time_losses:integer \
        forfeits:integer
    has_keys last.sprt elo0:number elo1:number llr:number threshold:number verdict:string

    exits 1 match easy "hub:printf 'wait\nready\nerror\n'; cat >/dev/null" --games 1 --json
    has_keys first forfeited_by:string offence:string
    has_keys last points_per_game:null elo:null elo_low:null elo_high:null
}

test_the_keys_of_the_tools_for_games() {
    printf '%s\n' '[White "A"] [Black "B"] 1. 32-28 18-23 2. 37-32 12-18 *' '1. 32-21 *' >games.pdn
    exits 1 pdn check games.pdn --variant international --json
    has_keys '.[]' path:string game:integer line:integer variant:string guessed:boolean \
        legal:boolean plies:integer fen:string result:string white:string? black:string?
    has_keys last error:string

    dama review games.pdn --variant international --game 1 --nodes 30000 --hash 1 --json
    has_keys '.[:-1][]' game:integer ply:integer side:string move:string white_score:integer \
        white_chances:number chances_lost:number verdict:string better:array missed:object? \
        allowed:object?
    has_keys '.[] | .missed, .allowed | values' pv:array given:integer taken:integer crowns:boolean
    has_keys last game:integer variant:string plies:integer verdicts:object
    has_keys 'last.verdicts | .white, .black' good:integer inaccuracy:integer mistake:integer \
        blunder:integer
}

test_the_keys_of_the_endgame_tables() {
    dama tablebase build --variant english --pieces 2 --threads 1 --json
    has_keys first folder:string to_build:integer kept:integer positions:integer \
        memory_bytes:integer disk_bytes:integer estimated_seconds:number
    has_keys '.[1:-1][]' ending:string decided:integer drawn:integer unknown:integer \
        longest_plies:integer bytes:integer seconds:number
    has_keys last built:integer kept:integer positions:integer bytes:integer seconds:number
    dama tablebase probe --variant english --fen B:WK15:BK10 --json
    has_keys '.[]' fen:string result:string plies_to_progress:integer
    dama analyse --variant english --fen B:WK15:BK10 --hash 1 --json
    has_keys last solved:string
}

test_the_keys_of_learning() {
    dama selfplay games --variant english --depth 1 --games 100 --seed 1 --json
    has_keys '.[]' path:string games:integer new_games:integer positions:integer seconds:number \
        seed:string
    dama train games --variant english --output weights --width 128 --epochs 1 --json
    has_keys '.[:-1][]' epoch:integer loss:number held_out_loss:number seconds:number
    has_keys last path:string games:integer positions:integer held_out_loss:number
    dama train games --variant english --terms --json
    has_keys last weights:object positions:integer held_out_loss:number

    # Whether so little learning is a gain does not matter here.
    "$DAMA" learn --variant english --depth 1 --width 128 --budget 0.0001s --jobs 1 --seed 1 \
        --json >out 2>err || complains "no better yet"
    has_keys '.[:-1][]' generation:integer positions:integer held_out_loss:number seconds:number
    has_keys last games:integer wins:integer draws:integer losses:integer path:string?
}

test_the_keys_of_a_variant_check() {
    dama check-variant english --quick --json
    has_keys '.[:-2][]' stage:string detail:string
    has_keys '.[-2]' stage:string games:integer mean_plies:number branching:number \
        draw_rate:number unfinished:integer first_mover_points:number first_mover_low:number \
        first_mover_high:number
    has_keys last variant:string ok:boolean

    echo 'dama.variant("odd", { base = "english", help = { { fen = "W:W22:B1", move = "22-1" } } })' \
        >odd.lua
    exits 1 check-variant odd --config odd.lua --json
    has_keys last variant:string ok:boolean stage:string error:string fen:string
}
