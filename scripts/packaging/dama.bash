# shellcheck shell=bash
# Completion for dama. The commands, flags and choices come from its --help, and the variants and
# levels from its tools, so those of the user's own scripts are offered too.
#
# The helpers share the locals of _dama: program, configs, typed and help.

# Offers the lines of its input. Not with compgen -W, which would expand what a script has named.
_dama_offer() {
    local word
    while IFS= read -r word; do
        [[ $word != "$typed"* ]] || COMPREPLY+=("$word")
    done
}

_dama_offer_files() {
    compopt -o default 2>/dev/null
}

# _dama_names variants|levels
_dama_names() {
    "$program" "$1" --json "${configs[@]}" 2>/dev/null | sed -n 's/^{"name": *"\([^"]*\)".*/\1/p'
}

_dama_commands() {
    "$program" --language en --help 2>/dev/null | sed -n 's/^  dama \([a-z-]*\) .*/\1/p'
}

_dama_takes_value() {
    [[ $1 == --* && $help == *$'\n'"  $1 "[A-Z]* ]]
}

_dama_offer_value() {
    local choices=$'\n'"  $1 [A-Z]+ +([a-z, ]+: )?([a-z, ]+ or [a-z]+)( [(][a-z]+[)])?"$'\n'
    if [[ $1 == --variant || $1 == --level ]]; then
        _dama_offer < <(_dama_names "${1#--}s")
    elif [[ $help == *"  $1 FILE "* ]]; then
        _dama_offer_files
    elif [[ $help =~ $choices ]]; then
        _dama_offer < <(tr -s ', ' '\n' <<<"${BASH_REMATCH[2]/ or / }")
    fi
}

# _dama_offer_argument PLACE: by the word at that place in "Usage: dama pdn check|convert FILE...".
_dama_offer_argument() {
    local usage place=$(($1 + 2))
    read -ra usage <<<"${help%%" [FLAGS]"*}"
    local last=$((${#usage[@]} - 1))
    [[ $place -le $last || ${usage[last]} != *...* ]] || place=$last

    case ${usage[place]:-} in
    *\|*) _dama_offer < <(tr '|' '\n' <<<"${usage[place]}") ;;
    NAME) _dama_offer < <(_dama_names variants) ;;
    PLAYER) _dama_offer < <(_dama_names levels) ;;
    FILE* | \[FILE* | GAMES*) _dama_offer_files ;;
    *) _dama_offer_flags ;;
    esac
}

_dama_offer_flags() {
    _dama_offer < <(sed -n 's/^  \(--[a-z-]*\).*/\1/p' <<<"$help")
}

_dama_offer_command_or_game() {
    _dama_offer < <(_dama_commands)
    _dama_offer < <(compgen -d -- "$typed"; compgen -f -X '!*.[pP][dD][nN]' -- "$typed")
    compopt -o filenames 2>/dev/null
}

_dama() {
    local program=${1/#\~\//$HOME/} typed=$2 configs=() help
    local word command='' commands flag='' arguments=0 before=("${COMP_WORDS[@]:1:COMP_CWORD-1}")
    COMPREPLY=()

    commands=$'\n'$(_dama_commands)$'\n'
    for word in "${before[@]}"; do
        [[ -n $command || $commands != *$'\n'"$word"$'\n'* ]] || command=$word
    done
    help=$("$program" ${command:+"$command"} --language en --help 2>/dev/null) || return 0

    # Bash makes three words of --level=easy, and of dxp:PORT.
    for word in "${before[@]}"; do
        if [[ $word == = ]]; then
            continue
        elif [[ -n $flag ]]; then
            [[ $flag != --config ]] || configs+=(--config "${word/#\~\//$HOME/}")
            flag=
        elif _dama_takes_value "$word"; then
            flag=$word
        elif [[ $word == : ]]; then
            arguments=$((arguments - 1))
        elif [[ $word != -* ]]; then
            arguments=$((arguments + 1))
        fi
    done

    if [[ -n $flag ]]; then
        _dama_offer_value "$flag"
    elif [[ $typed == -* ]]; then
        _dama_offer_flags
    elif ((arguments == 0)); then
        _dama_offer_command_or_game
    else
        _dama_offer_argument "$arguments"
    fi
    return 0
}

complete -F _dama dama
