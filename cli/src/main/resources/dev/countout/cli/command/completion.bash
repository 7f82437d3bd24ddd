# Completion for countout, in bash and zsh. Load it with: eval "$(countout completion)"

if [ -n "${ZSH_VERSION-}" ]; then
  typeset -f compdef >/dev/null || { autoload -Uz compinit && compinit -i; }
  autoload -Uz bashcompinit && bashcompinit
fi

# When this function offers nothing, the shell completes a file name itself.
_complete_countout() {
  local typed=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
  local commands='@COMMANDS@'
  local chosen='' options='' offer='' word
  for word in "${COMP_WORDS[@]:0:$COMP_CWORD}"; do
    [[ -z $chosen && " $commands " == *" $word "* ]] && chosen=$word
  done

  case $chosen in
#OPTIONS
  esac

  if [[ $typed == -* ]]; then
    offer=$options
  elif [[ -z $chosen ]]; then
    offer=$commands
  elif [[ " @PROBLEM_COMMANDS@ " == *" $previous "* ]]; then
    offer='@PROBLEMS@'
    while IFS= read -r word; do
      [[ $word == *.problem && $word != *[![:alnum:]._/-]* ]] && offer+=" $word"
    done < <(compgen -f -- "$typed")
  fi

  case $previous in
#VALUES
  esac

  COMPREPLY=()
  while IFS= read -r word; do
    [[ -n $word && $word == "$typed"* ]] && COMPREPLY+=("$word")
  done < <(compgen -W "$offer" -- "$typed")
  return 0
}

complete -o default -F _complete_countout countout
