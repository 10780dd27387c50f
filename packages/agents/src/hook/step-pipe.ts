// To start Node for each tool step costs more than the step. So the launcher gives a step to the daemon through a
// named pipe, and starts Node only if the daemon is not there or is busy with another. This file has both ends' terms.
import type { HookCall } from "./index.ts"
import { HOOKS } from "./list.ts"
import { payloadIn } from "./stdin.ts"

/** The file in lull's home that names the pipe's folder. A pipe in the home would hang whoever reads all of that. */
export const STEPS_NOTE = "run/steps"
export const PIPE = "pipe"
/** The daemon writes a line to this pipe for each step that it has recorded. If it dies first, the pipe ends. */
export const RECEIPTS = "receipts"
/** One launcher at a time can create this file, and its time dates the step. The daemon removes it. */
export const CLAIM = "claim"
/** A larger payload would stay in the daemon's memory. */
const MAX_CHARACTERS = 1_000_000
const END = "end"

const inBackground = () =>
  HOOKS.flatMap(({ agent, events }) =>
    Object.entries(events).flatMap(([event, hook]) =>
      hook.inBackground ? [{ call: `"${agent} ${event}"`, ...hook.inBackground }] : [],
    ),
  )

const variables = () =>
  [...new Set(["HOME", ...inBackground().flatMap(({ variables }) => variables)])].map(
    (name) => `"${name}=$${name}"`,
  )

/**
 * The launcher's lines for the hooks that go to the background. An agent stops writing when its hook exits, so the
 * shell first takes the whole payload. It goes on through pipes, since some shells write a here-document to disk.
 * Opened both ways for a moment, a pipe does not wait for its other end, and to use it fails if there is none.
 * That takes `exec`: around any other command, bash keeps a copy of what it closes.
 */
export const stepScript = (lull: string) => `\
  case "$1 $2" in
    ${inBackground()
      .map(({ call }) => call)
      .join(" | ")})
      exec >/dev/null 2>&1
      lull_payload=$(command -p cat) || lull_payload=$(cat)
      by_node() { printf %s "$lull_payload" | ${lull} hook "$1" "$2" background & }
      set -C
      trap '' PIPE
      if [ \${#lull_payload} -le ${MAX_CHARACTERS} ] && read -r steps <"$LULL_HOME/${STEPS_NOTE}" &&
        [ ! -h "$steps" ] && [ -O "$steps" ] && [ -p "$steps/${PIPE}" ] && [ -p "$steps/${RECEIPTS}" ] &&
        true >"$steps/${CLAIM}"; then
        (exec 3<>"$steps/${PIPE}" 4<>"$steps/${RECEIPTS}" && exec >"$steps/${PIPE}" <"$steps/${RECEIPTS}" && exec 3<&- 4<&- &&
          printf '%s\\0' "$1" "$2" "$lull_payload" ${variables().join(" ")} ${END} && read -r _) || by_node "$@" &
      else by_node "$@"; fi
      exit 0 ;;
  esac`

/** The call that a launcher wrote, once all of it has come. */
export function stepIn(bytes: Buffer): Omit<HookCall, "now"> | undefined {
  const ending = `\0${END}\0`
  if (bytes.subarray(-ending.length).toString() !== ending) return undefined
  const [agent = "", event = "", payload = "", ...assigned] = bytes.toString().split("\0").slice(0, -2)
  const env = Object.fromEntries(assigned.map((each) => each.split(/=(.*)/s)))
  return { agent, event, payload: payloadIn(payload), env }
}
