import { SECOND_MS } from "@lull/core"
import * as Effect from "effect/Effect"
import { escapeMarkup, printable } from "../markup.ts"
import { type Command, firstOnPath, launch, run } from "../program.ts"
import { untilTimeout } from "../showing.ts"
import type { Env, Notice, Notifier } from "../system.ts"

const PROGRAM = "notify-send"
const SOUND = "message-new-instant"
const PLAYERS: readonly Command[] = [
  ["canberra-gtk-play", "--id", SOUND],
  ["paplay", `/usr/share/sounds/freedesktop/stereo/${SOUND}.oga`],
]
/** lull closes a notice itself, since some desktops never do. The expiry is for when lull is killed. */
const EXPIRY_MARGIN_MS = SECOND_MS

const commandFor = ({ title, body, timeoutMs }: Notice, options: readonly string[]): Command => [
  PROGRAM,
  "--app-name=lull",
  `--expire-time=${Math.round(timeoutMs) + EXPIRY_MARGIN_MS}`,
  ...options,
  "--",
  printable(title),
  // The body is markup, and notify-send reads its backslashes as C does.
  escapeMarkup(body).replaceAll("\\", "\\\\"),
]

export function linuxNotifier(given: Env): Notifier {
  // A service has no locale, and notify-send would refuse all but ASCII.
  const env = { ...given, CHARSET: "UTF-8" }
  const player = PLAYERS.find(([program]) => firstOnPath(env, program))
  // Before 0.7.10, it can neither wait nor show buttons. Trying tells, and costs newer ones nothing.
  let isOld = false

  function show(notice: Notice) {
    // Few desktops play the hint, and those would play it on top of the player.
    const hints = [
      notice.sound && !player ? `--hint=string:sound-name:${SOUND}` : "--hint=boolean:suppress-sound:true",
    ]
    const actions = notice.buttons.map(({ label }, index) => `--action=${index}=${printable(label)}`)
    const plainly = run(commandFor(notice, hints), env).pipe(
      Effect.tap(() => (isOld = true)),
      Effect.zipRight(Effect.never),
    )
    if (isOld) return plainly
    return run(commandFor(notice, ["--wait", ...actions, ...hints]), env).pipe(
      Effect.map((pressed) => notice.buttons.find((_, index) => String(index) === pressed)?.id ?? null),
      Effect.catchIf(
        ({ reason }) => reason.includes("--wait"),
        () => plainly,
      ),
    )
  }

  return {
    canNotify: firstOnPath(env, PROGRAM) !== undefined,
    notifier: PROGRAM,
    notify: untilTimeout((notice) =>
      notice.sound && player
        ? Effect.zipRight(Effect.fork(Effect.ignore(launch(player, env))), show(notice))
        : show(notice),
    ),
  }
}
