# shellcheck shell=bash
# The man page, the completion and the Lua definitions say what the program has, and no more.

packaging=$ROOT/scripts/packaging

real_commands() {
    "$DAMA" --help | awk '$1 == "dama" { print $2 }' | sort
}

# real_flags [COMMAND]: each with the name of its value.
real_flags() {
    "$DAMA" "$@" --help | grep -oE '^  --[a-z-]+( [A-Z][^ ]*)?' | cut -c 3- | sort
}

# The first line of each item in a section of the man page.
items_of() {
    sed -n "/^$1/,/^[A-Z]/p" manual | sed -n 's/^ \{7\}\([^ ]\)/\1/p' | sed 's/  .*//'
}

test_the_man_page_has_every_command_flag_and_variable() {
    local command
    # With no room for a word beside an item's name, each name has a line to itself.
    sed 's/^\.TP$/.TP 1n/' "$BUILD/scripts/packaging/dama.6" |
        groff -man -ww -Tascii -P-cbou -rIN=7n -rLL=200n >manual 2>err
    same "$(cat err)" ""
    says "Dama $("$DAMA" --version | cut -d ' ' -f 2)" manual

    diff <(real_commands) <(items_of COMMANDS | tail -n +2 | cut -d ' ' -f 1 | sort)
    for command in $(real_commands) ""; do
        real_flags ${command:+"$command"}
    done >flags
    diff <(sort -u flags) <(items_of OPTIONS | grep -e '^--' | sort)
    diff <(grep -rhoE --include='*.c' --exclude-dir=wasm \
        '"(DAMA_[A-Z_]+|XDG_[A-Z]+_(HOME|DIRS)|NO_COLOR)"' \
        "$ROOT"/{core,ai,scripts/host,frontends} | tr -d '"' | sort -u) \
        <(items_of ENVIRONMENT | tr -s ', ' '\n' | sort)
}

# offers WORD...: what Tab gives for the last word, as Bash would have split the line.
offers() {
    local typed=${*: -1}
    COMP_WORDS=("$DAMA" "$@") COMP_CWORD=$# COMPREPLY=()
    _dama "$DAMA" "${typed#=}"
    printf '%s\n' "${COMPREPLY[@]}" | sort | paste -sd ' '
}

load_completion() {
    # shellcheck source=scripts/packaging/dama.bash
    source "$packaging/dama.bash"
    # shellcheck disable=SC2317 # the real one works only at a prompt
    compopt() {
        [[ $2 != default ]] || COMPREPLY=(FILES)
    }
}

test_completion_offers_every_command_and_its_flags() {
    local command
    load_completion
    mkdir empty && cd empty || exit
    same "$(offers "")" "$(real_commands | paste -sd ' ')"
    for command in $(real_commands) ""; do
        same "$(offers ${command:+"$command"} --)" \
            "$(real_flags ${command:+"$command"} | cut -d ' ' -f 1 | sort | paste -sd ' ')"
    done
    touch match.pdn mask.txt
    same "$(offers --seed 1 ma)" "match match.pdn"
}

test_completion_offers_values_and_arguments() {
    load_completion
    # shellcheck disable=SC2016
    echo 'dama.level("m$(>ran)", { base = "easy" })' >own.lua
    echo 'dama.variant("tiny", { base = "thai" })' >>own.lua
    same "$(offers --variant t)" "tanzanian thai turkish"
    same "$(offers --config own.lua perft --variant = t)" "tanzanian thai tiny turkish"
    # shellcheck disable=SC2016
    same "$(offers --config = own.lua --level m)" 'm$(>ran) master medium'
    [[ ! -e ran ]] || fail "a level's name was run"
    same "$(offers --side =)" "black white"
    same "$(offers --rules "")" "standard tournament"
    same "$(offers --opponent "")" "computer friend"
    same "$(offers --frontend "")" "cli dxp gui hub json web"
    same "$(offers --config "")" FILES
    same "$(offers analyse --depth "")" ""

    same "$(offers check-variant --quick fr)" "frisian frysk"
    same "$(offers match hub : engine --games 2 e)" easy
    same "$(offers pdn "")" "check convert find"
    same "$(offers pdn check one.pdn "")" FILES
    same "$(offers tablebase b)" build
    same "$(offers train one "")" FILES
}

# Prints a line "TYPE WORD" for each field, function and choice in the definitions.
defined_in_lua() {
    awk '
        function add(word) { words[type] = words[type] " " word; print type, word }
        /^---@(class|alias)/ { type = $2; sub(":", "", type) }
        /^---@class .*:/ { n = split(words[$3], parts); for (i = 1; i <= n; i++) add(parts[i]) }
        /^---@field [a-z]/ { sub(/\?/, ""); add($2) }
        /^---(@alias|\|)/ { n = split($0, parts, "\""); for (i = 2; i < n; i += 2) add(parts[i]) }
        /^function dama/ { split($2, parts, /[.(]/); print "dama", parts[2] }
        /^function (game|record)/ { split($2, parts, /[:(]/); print "dama.Game", parts[2] }
    ' "$packaging/dama.d.lua" | sort
}

test_the_lua_definitions_are_the_whole_api() {
    # The program cannot list what it takes, so it is tried on every word that it might know.
    {
        echo "words = {"
        grep -rhoE --include='*.[ch]' '"[a-z0-9_:-]+"' "$ROOT"/{scripts/host,core/support} \
            "$ROOT"/{ai/level.c,frontends/native/modules.c,frontends/shared/session/bindable.c} |
            cat - <(grep -oE '[a-z_]+ =' "$ROOT/scripts/gui.lua" | sed 's/\(.*\) =/"\1"/') |
            sort -u | sed 's/$/,/'
        echo "}"
    } >words.lua
    typing "survey" --config words.lua --config "$ROOT/tests/fixtures/survey.lua" --opponent friend
    {
        grep -oE '\bdama(\.[A-Za-z]+)? takes .*' out |
            awk '{ for (i = 3; i <= NF; i++) print $1, $i }'
        # No script can bring about every ending.
        sed -n '/reason_names/,/NULL/s/.*"\(.*\)",/dama.Reason \1/p' "$ROOT/core/support/names.h" |
            grep -v none
        echo "dama.Result draw"
        grep -A1 'content_names\[\] =' "$ROOT/scripts/host/config/terms.c" | grep -oE '"[a-z ]+"' |
            tr -d '"' | sed 's/^/dama.Content /'
        echo 'for key in pairs(dama.game():search({ depth = 1, lines = 1 })) do print("dama.Answer " .. key) end
            for word in select(2, pcall(dama.game, { zzz = 1 })):match("are: (.*)"):gmatch("%a+") do
                print("dama.NewGame " .. word)
            end' >script.lua
        "$DAMA" script script.lua
    } | sort >real
    diff real <(defined_in_lua)
}
