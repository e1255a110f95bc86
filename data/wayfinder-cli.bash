# Bash completion for wayfinder-cli. Commands, options and formats are read from its --help.
# shellcheck shell=bash

# Offers those lines of standard input that begin with $1.
_wayfinder_cli_offer() {
  local line

  while IFS= read -r line; do
    [[ $line == "$1"* ]] && COMPREPLY+=("$line")
  done
}

_wayfinder_cli() {
  # shellcheck disable=SC2034  # _init_completion sets them all.
  local cur prev words cword split help value

  _init_completion -s || return
  if ((cword == 1)); then
    _wayfinder_cli_offer "$cur" < <(
      LC_ALL=C "$1" --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p'
      printf '%s\n' --help --version
    )
    return
  fi

  help=$(LC_ALL=C "$1" "${words[1]}" --help 2>/dev/null)
  [[ $prev =~ ^--[a-z-]+$ ]] && value=$(sed -n "s/^  \(-., \)\?$prev=\([^ ]*\).*/\2/p" <<<"$help")
  if [[ $prev == --format ]]; then
    _wayfinder_cli_offer "$cur" < <(sed -n '/^Formats:/,/^$/s/^  \([a-z-]*\) .*/\1/p' <<<"$help")
  elif [[ $prev == --encoding ]]; then
    _wayfinder_cli_offer "${cur^^}" < <(iconv --list | tr -d /)
  elif [[ $value == *'|'* ]]; then
    _wayfinder_cli_offer "$cur" < <(tr '|' '\n' <<<"$value")
  elif [[ -z $value && $cur == -* ]]; then
    _wayfinder_cli_offer "$cur" < <(sed -n 's/^  \(-., \)\?\(--[a-z-]*\).*/\2/p' <<<"$help")
  elif [[ -z $value || $value =~ ^(FILE|PATH|VENUE)$ ]]; then
    _filedir
  fi
}

complete -F _wayfinder_cli wayfinder-cli
