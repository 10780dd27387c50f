import { SECOND_MS } from "@lull/core/internal"
import * as Effect from "effect/Effect"
import { printable } from "../markup.ts"
import { type Command, firstOnPath, run } from "../program.ts"
import { untilTimeout } from "../showing.ts"
import type { Env, Notice, Notifier } from "../system.ts"

const SOUND = "Glass"
const DISPLAY = "display notification (item 2 of argv) with title (item 1 of argv)"

/** It has no buttons, and its banner goes when macOS says so. */
function byScript({ title, body, sound }: Notice, env: Env) {
  const script = ["on run argv", sound ? `${DISPLAY} sound name "${SOUND}"` : DISPLAY, "end run"]
  const lines = script.flatMap((line) => ["-e", line])
  return Effect.zipRight(
    run(["osascript", ...lines, "--", printable(title), printable(body)], env),
    Effect.never,
  )
}

function byAlerter({ title, body, buttons, sound, timeoutMs }: Notice, env: Env) {
  // Commas part the labels.
  const labels = buttons.map(({ label }) => printable(label).replaceAll(",", ""))
  const command: Command = [
    "alerter",
    `--title=${printable(title)}`,
    `--message=${printable(body) || " "}`,
    `--timeout=${Math.ceil(timeoutMs / SECOND_MS)}`,
    ...(labels.length > 0 ? [`--actions=${labels.join(",")}`] : []),
    ...(sound ? [`--sound=${SOUND}`] : []),
  ]
  return Effect.map(run(command, env), (pressed) => buttons[labels.indexOf(pressed)]?.id ?? null)
}

/** Before version 26 it has flags with one dash. It ignores the others, and waits for a message on stdin. */
const isCurrentAlerter = (env: Env) =>
  Effect.match(run(["alerter", "-help"], env), {
    onSuccess: (help) => !/(?<!-)-message\b/.test(help),
    onFailure: () => true,
  })

export function macNotifier(env: Env): Notifier {
  const found = firstOnPath(env, "alerter", "osascript")
  return {
    canNotify: found !== undefined,
    notifier: found ?? "osascript",
    notify: untilTimeout((notice) =>
      found === "alerter"
        ? isCurrentAlerter(env).pipe(
            Effect.filterOrFail((isCurrent) => isCurrent),
            Effect.flatMap(() => byAlerter(notice, env)),
            Effect.orElse(() => byScript(notice, env)),
          )
        : byScript(notice, env),
    ),
  }
}
