// Each script is the table, and the same walk over the words before the cursor: `at` is the command so
// far, and `place` is that or one of its flags that awaits a value.
import type { Candidate, Row } from "./table.ts"

const inSh = (text: string) => `'${text.replaceAll("'", "'\\''")}'`
const inFish = (text: string) => `'${text.replace(/['\\]/g, "\\$&")}'`
const inPowerShell = (text: string) => `'${text.replace(/['‘’]/g, "$&$&")}'`

/** Sets `found`, and fails for a place that there is not. The bash of macOS has no maps. */
const shTable = (rows: readonly Row[], entry: (candidate: Candidate) => string) => `_lull_at() {
  case $1 in
${rows.map(({ place, candidates }) => `    ${inSh(place)}) found=(${candidates.map(entry).map(inSh).join(" ")}) ;;`).join("\n")}
    *) return 1 ;;
  esac
}`

const SH_STEP = `if [[ $place != "$at" ]]; then place=$at
    elif _lull_at "$at $word"; then place="$at $word"; [[ $word == -* ]] || at=$place
    fi`

const bash = (rows: readonly Row[]) => `${shTable(rows, ({ word }) => word)}
_lull() {
  local at=lull place=lull word found current=\${COMP_WORDS[COMP_CWORD]#=}
  for word in "\${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    [[ $word == = ]] && continue
    ${SH_STEP}
  done
  [[ $place == "$at" && $current == -* ]] && place="$at -"
  _lull_at "$place"
  COMPREPLY=()
  for word in "\${found[@]}"; do [[ $word == "$current"* ]] && COMPREPLY+=("$word"); done
  return 0
}
complete -o default -F _lull lull`

const zsh = (rows: readonly Row[]) => `#compdef lull
${shTable(rows, ({ word, about }) => word.replaceAll(":", "\\:") + (about && `:${about}`))}
_lull() {
  local at=lull place=lull word
  local -a found
  for word in "\${(@)words[2,CURRENT-1]}"; do
    ${SH_STEP}
  done
  if [[ $place == "$at" && $PREFIX == -* ]]; then
    if [[ $PREFIX == *=* ]]; then place="$at \${PREFIX%%=*}"; compset -P 1 '*='; else place="$at -"; fi
  fi
  _lull_at "$place" || return 1
  if (( $#found )); then _describe lull found; else _files; fi
}
if [[ $funcstack[1] == _lull ]]; then _lull "$@"; else compdef _lull lull; fi`

const fishCase = ({ place, candidates }: Row) =>
  `    case ${inFish(place)}\n      ${
    candidates.length > 0
      ? `printf '%s\\t%s\\n' ${candidates.flatMap(({ word, about }) => [word, about].map(inFish)).join(" ")}`
      : "true"
  }`

const fish = (rows: readonly Row[]) => `function __lull_at
  switch $argv[1]
${rows.map(fishCase).join("\n")}
    case '*'
      return 1
  end
end
function __lull
  set -l at lull
  set -l place lull
  set -l current (commandline -ct)
  set -l before ''
  for word in (commandline -opc)[2..]
    if test "$place" != "$at"
      set place $at
    else if __lull_at "$at $word" >/dev/null
      set place "$at $word"
      string match -q -- '-*' $word; or set at $place
    end
  end
  if test "$place" = "$at"; and string match -q -- '-*' "$current"
    set place "$at -"
    if set -l flag (string match -r -- '^[^=]+(?==)' "$current")
      set place "$at $flag"
      set before "$flag="
    end
  end
  set -l found (__lull_at $place)
  if set -q found[1]
    printf '%s\\n' $before$found
  else
    __fish_complete_path "$current"
  end
end
complete -c lull -f -a '(__lull)'`

const powershell = (
  rows: readonly Row[],
) => `Register-ArgumentCompleter -Native -CommandName lull -ScriptBlock {
  param($current, $command, $cursor)
  $table = @{
${rows.map(({ place, candidates }) => `    ${inPowerShell(place)} = @(${candidates.map(({ word }) => inPowerShell(word)).join(", ")})`).join("\n")}
  }
  $at = $place = 'lull'
  foreach ($element in $command.CommandElements | Select-Object -Skip 1) {
    if ($element.Extent.EndOffset -ge $cursor) { break }
    $word = $element.Extent.Text
    if ($place -ne $at) { $place = $at }
    elseif ($table.ContainsKey("$at $word")) {
      $place = "$at $word"
      if (-not $word.StartsWith('-')) { $at = $place }
    }
  }
  if ($place -eq $at -and "$current".StartsWith('-')) { $place = "$at -" }
  $table[$place] | Where-Object { $_.StartsWith("$current") } | ForEach-Object {
    [System.Management.Automation.CompletionResult]::new($_, $_, 'ParameterValue', $_)
  }
}`

export const SHELLS = {
  bash: { script: bash, file: "~/.bashrc", line: 'eval "$(lull completions bash)"' },
  zsh: { script: zsh, file: "~/.zshrc, after compinit", line: 'eval "$(lull completions zsh)"' },
  fish: { script: fish, file: "~/.config/fish/config.fish", line: "lull completions fish | source" },
  powershell: {
    script: powershell,
    file: "$PROFILE",
    line: "lull completions powershell | Out-String | Invoke-Expression",
  },
}
