# Bash completion for grundyscope. It asks the program for its commands, options and presets, so it stays true.

_grundyscope() {
    local program=$1 word=$2 previous=$3 command=() words=
    ((COMP_CWORD > 1)) && [[ ${COMP_WORDS[1]} =~ ^[a-z]+$ ]] && command=("${COMP_WORDS[1]}")
    local help
    help=$("$program" "${command[@]}" --help 2>/dev/null)

    if [[ $previous == --preset ]]; then
        words=$("$program" presets | sed -nE 's/^ *([a-z][a-z-]*)  .*/\1/p')
    elif [[ $word == -* ]]; then
        words=$(sed -nE 's/^  (-[^ ]*).*/\1/p' <<<"$help" | tr , ' ')
    elif [[ $previous == --* ]]; then
        words=$(grep -F -e "  $previous " <<<"$help" | sed -nE 's/^  [^ ]+ [^ ]*\{([^}]*)\}.*/\1/p' | tr , ' ')
    elif ((COMP_CWORD == 1)); then
        words=$(sed -nE '/^Commands:/,/^$/s/^  ([a-z]+) .*/\1/p' <<<"$help")
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}

complete -o default -F _grundyscope grundyscope
