# Tab completion for synclab, in bash and zsh. Use: source <(synclab completion)

# Sets what may follow a command, or one of its options; "-" stands for the options themselves.
# It fails for anything else, such as an option that takes no value.
_synclab_offer() {
    case $1 in
        # @ROWS@
        *) return 1 ;;
    esac
}

_synclab() {
    local typed=${COMP_WORDS[COMP_CWORD]} command=synclab option='' names='' files=false index word
    # Bash makes "=" a word of its own, in --engine=rollback and in --set ticks=100.
    for ((index = 1; index < COMP_CWORD; index++)); do
        word=${COMP_WORDS[index]}
        if [[ $word == '=' ]]; then
            option=${option:-'='}
        elif [[ -n $option ]]; then
            option=''
        elif _synclab_offer "$command $word"; then
            case $word in
                -*) option=$word ;;
                *) command="$command $word" ;;
            esac
        fi
    done
    if [[ $typed == '=' ]]; then
        typed='' option=${option:-'='}
    elif [[ -z $option && $typed == -* ]]; then
        option=-
    fi
    _synclab_offer "$command${option:+ $option}" || names='' files=false

    # Of a list such as 1,2,3, only the last item is completed.
    local item=${typed##*,}
    COMPREPLY=()
    while IFS='' read -r word; do
        [[ -z $word ]] || COMPREPLY+=("${typed%"$item"}$word")
    done < <(compgen -W "$names" -- "$item")
    if $files; then
        while IFS='' read -r word; do
            [[ -z $word ]] || COMPREPLY+=("$word")
        done < <(compgen -f -- "$typed")
        compopt -o filenames -o default 2>/dev/null
    elif [[ $names == *= ]]; then
        compopt -o nospace 2>/dev/null
    fi
    return 0
}

if [[ -n ${ZSH_VERSION:-} ]]; then
    type compdef >/dev/null || { autoload -U +X compinit && compinit; }
    autoload -U +X bashcompinit && bashcompinit
fi
complete -F _synclab synclab
