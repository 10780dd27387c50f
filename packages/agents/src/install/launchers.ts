// The scripts that the agents' files, PATH and the log-in entry name.
// Their paths never change, whatever happens to Node or to lull.
import { win32 } from "node:path"
import { HOOKS } from "../hook/list.ts"
import { stepScript } from "../hook/step-pipe.ts"
import { IS_WINDOWS, LINE_LAUNCHER, quoted } from "./command.ts"

export type Node = { readonly node: string; readonly isElectron: boolean }

const NOTICE = "Written by `lull install`, which replaces it."
const NO_LINE = "lull cannot start: run lull doctor"
const CANNOT_START =
  "lull cannot start: Node or one of its own files is gone. Install lull again, and run its setup."

/** Each agent's neutral replies, the most particular first. One without an event holds for the rest. */
const replies = () =>
  HOOKS.flatMap(({ agent, events, reply }) =>
    [...Object.keys(events).filter((event) => reply(event) !== reply("")), ""]
      .map((event) => ({ agent, event, text: reply(event) }))
      .filter(({ text }) => text !== ""),
  )

/** Only builtins, since PATH may hold nothing. The two variables that it drops make Node start slowly. */
const runBundle = (home: string, { node, isElectron }: Node, bundle: string, run: string) => `\
export LULL_HOME=${quoted(home)}
unset NODE_OPTIONS NODE_EXTRA_CA_CERTS
${isElectron ? "export ELECTRON_RUN_AS_NODE=1\n" : ""}\
node=${quoted(node)}
bundle=$LULL_HOME/bin/${bundle}
[ -x "$node" ] || node=$(command -v node)
if [ -x "$node" ] && [ -s "$bundle" ] && [ -s "$LULL_HOME/bin/lull.cjs" ]; then
${run}
fi`

const LULL = '"$node" "$LULL_HOME/bin/lull.cjs"'

const hookScript = (home: string, node: Node) => `#!/bin/sh
# ${NOTICE}
${runBundle(home, node, "hook.cjs", `${stepScript(LULL)}\n  exec ${LULL} hook "$@"`)}

# Nothing is left to record with, and the agent must not notice.
case "$1 $2" in
${replies()
  .map(({ agent, event, text }) => `  "${agent} ${event}"${event ? "" : "*"}) echo ${quoted(text)} ;;`)
  .join("\n")}
esac
exit 0
`

const lineScript = (home: string, node: Node) => `#!/bin/sh
# ${NOTICE} The argument is the status line that you had before.
if [ -n "$1" ]; then
  [ -t 0 ] || lull_payload=$(command -p cat || cat)
  yours=$(printf '%s\\n' "$lull_payload" | /bin/sh -c "$1")
  [ -z "$yours" ] || printf '%s\\n' "$yours"
  printf '%s\\n' "$lull_payload" | "$0"
  exit
fi
${runBundle(home, node, "line.cjs", `  exec ${LULL} status --line`)}
echo "${NO_LINE}"
`

/** A batch file is not read as UTF-8. The way from `bin/` leaves out a user's name that is not ASCII. */
function inBatch(home: string, node: string): string {
  const path = /^[ -~]*$/.test(node) ? node : win32.relative(win32.join(home, "bin"), node)
  return (win32.isAbsolute(path) ? "" : "%~dp0") + path.replaceAll("%", "%%")
}

const findNodeInBatch = (home: string, { node, isElectron }: Node) => [
  ...(isElectron ? ['set "ELECTRON_RUN_AS_NODE=1"'] : []),
  `set "LULL_NODE=${inBatch(home, node)}"`,
  'if not exist "%LULL_NODE%" for %%N in (node.exe) do set "LULL_NODE=%%~$PATH:N"',
]

const batchOf = (lines: readonly string[]) =>
  ["@echo off", `rem ${NOTICE}`, "setlocal", ...lines, ""].join("\r\n")

const runBundleInBatch = (home: string, node: Node, bundle: string, args: string) => [
  'for %%H in ("%~dp0..") do set "LULL_HOME=%%~fH"',
  'set "NODE_OPTIONS="',
  'set "NODE_EXTRA_CA_CERTS="',
  ...findNodeInBatch(home, node),
  `if exist "%LULL_NODE%" if exist "%~dp0${bundle}" if exist "%~dp0lull.cjs" ("%LULL_NODE%" "%~dp0lull.cjs" ${args} & exit /b 0)`,
]

const lineBatch = (home: string, node: Node) =>
  batchOf([...runBundleInBatch(home, node, "line.cjs", "status --line"), `echo ${NO_LINE}`])

const hookBatch = (home: string, node: Node) =>
  batchOf([
    ...runBundleInBatch(home, node, "hook.cjs", "hook %*"),
    ...replies().map(
      ({ agent, event, text }) =>
        `if "%~1"=="${agent}" ${event && `if "%~2"=="${event}" `}(echo ${text}& exit /b 0)`,
    ),
    "exit /b 0",
  ])

/** The whole command. Unlike a hook, it is run by the user, whose LULL_HOME holds. */
const commandScript = (home: string, { node, isElectron }: Node) => `#!/bin/sh
# ${NOTICE}
home=${quoted(home)}
export LULL_HOME="\${LULL_HOME:-$home}"
${isElectron ? "export ELECTRON_RUN_AS_NODE=1\n" : ""}\
node=${quoted(node)}
[ -x "$node" ] || node=$(command -v node)
[ -x "$node" ] && [ -s "$home/bin/main.cjs" ] && [ -s "$home/bin/lull.cjs" ] && exec "$node" "$home/bin/lull.cjs" "$@"
printf '%s\\n' "${CANNOT_START}" >&2
exit 1
`

const commandBatch = (home: string, node: Node) =>
  batchOf([
    'if not defined LULL_HOME for %%H in ("%~dp0..") do set "LULL_HOME=%%~fH"',
    ...findNodeInBatch(home, node),
    ...["%LULL_NODE%", "%~dp0lull.cjs", "%~dp0main.cjs"].map(
      (path) => `if not exist "${path}" (echo ${CANNOT_START} 1>&2& exit /b 1)`,
    ),
    '"%LULL_NODE%" "%~dp0lull.cjs" %*',
  ])

/** The launchers' texts, by their names in `bin/`. */
export const launchers = (home: string, node: Node, isWindows = IS_WINDOWS) => ({
  [LINE_LAUNCHER]: lineScript(home, node),
  ...(isWindows
    ? {
        "lull-hook.cmd": hookBatch(home, node),
        [`${LINE_LAUNCHER}.cmd`]: lineBatch(home, node),
        "lull.cmd": commandBatch(home, node),
      }
    : { "lull-hook": hookScript(home, node), lull: commandScript(home, node) }),
})
