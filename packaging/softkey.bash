# Bash completion for softkey. Commands, options and handsets are asked of the program itself.

_softkey_handsets() {
    local program=$1 word=$2 earlier=
    [[ $word == *,* ]] && earlier=${word%,*},
    mapfile -t COMPREPLY < <(compgen -P "$earlier" \
        -W "$("$program" handsets 2>/dev/null | sed -n '2,$ s/^\([A-Za-z0-9._-]*\) .*/\1/p')" \
        -- "${word##*,}")
}

_softkey() {
    local program=$1 word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} words=
    if [[ $word == = ]]; then
        word=
    elif [[ $previous == = ]]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    fi
    if [[ $previous == --handset ]]; then
        _softkey_handsets "$program" "$word"
        return
    elif ((COMP_CWORD == 1)); then
        words="--help --version $("$program" --help | sed -n 's/^  \([a-z]*\) .*/\1/p')"
    elif [[ $word == -* ]]; then
        words=$("$program" "${COMP_WORDS[1]}" --help 2>/dev/null |
            sed -n 's/^  \(-., \)\{0,1\}\(--[a-z-]*\).*/\2/p')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}

complete -o default -F _softkey softkey
