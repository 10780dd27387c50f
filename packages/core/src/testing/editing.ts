import type { LullEvent } from "../events/event.ts"
import { HOUR_MS, MINUTE_MS, SECOND_MS } from "../time/units.ts"
import { timeOfDayMs } from "../time/zone.ts"
import type { Random } from "./random.ts"

const FILES = [
  { name: "cart.ts", language: "typescript" },
  { name: "checkout.ts", language: "typescript" },
  { name: "prices.ts", language: "typescript" },
  { name: "invoice.py", language: "python" },
  { name: "tax.py", language: "python" },
  { name: "guide.md", language: "markdown" },
] as const

/** The chances, at each report of 2 s, of a pause, a new line, an undo and a switch of file. */
const MANNERS = {
  steady: { pause: 0.03, line: 0.13, undo: 0.01, leave: 0.002 },
  scattered: { pause: 0.2, line: 0.06, undo: 0.04, leave: 0.08 },
  stuck: { pause: 0.14, line: 0.01, undo: 0.4, leave: 0 },
}

type Desk = { readonly random: Random; readonly events: LullEvent[]; readonly project: string }

/** One way of working, kept up for a while. */
function spell({ random, events, project }: Desk, manner: keyof typeof MANNERS, from: number, to: number) {
  const { pause, line, undo, leave } = MANNERS[manner]
  const open = (at: number) => {
    const { name, language } = random.pick<(typeof FILES)[number]>(FILES)
    const opened = { project, file: `${project}-${name}`, language }
    events.push({ type: "editor.switched", at, ...opened })
    return opened
  }
  let active = open(from)
  const diagnose = (at: number, errors: number) =>
    events.push({ type: "editor.diagnosed", at, project, file: active.file, errors, warnings: 0, hints: 0 })

  if (manner === "stuck") diagnose(from + 1, random.between(1, 4))
  for (
    let at = from + SECOND_MS;
    at < to;
    at += random.chance(pause) ? random.between(5_000, 30_000) : 2_000
  ) {
    const where = { at, project, file: active.file }
    if (random.chance(leave)) active = open(at)
    else if (random.chance(undo))
      events.push({ type: "editor.undone", ...where, undos: random.between(1, 5), redos: 0 })
    else if (random.chance(0.02)) events.push({ type: "editor.saved", ...where })
    else if (random.chance(0.002))
      events.push({
        type: "editor.edited",
        at,
        ...active,
        edits: 1,
        linesAdded: random.between(2, 20),
        linesRemoved: 0,
      })
    else {
      const lines = { linesAdded: Number(random.chance(line)), linesRemoved: Number(random.chance(0.02)) }
      events.push({ type: "editor.typed", at, ...active, edits: random.between(1, 9), ...lines })
    }
  }
  if (manner === "stuck") diagnose(to, 0)
}

/** A sitting in an editor. This person is steadier before lunch. */
export function edit(desk: Desk, from: number, until: number, zone: string) {
  const { random, events, project } = desk
  for (let at = from; at < until; ) {
    const to = Math.min(until, at + random.between(6 * MINUTE_MS, 25 * MINUTE_MS))
    const isSteady = random.chance(timeOfDayMs(at, zone) < 12 * HOUR_MS ? 0.8 : 0.4)
    spell(desk, isSteady ? "steady" : random.pick(["scattered", "scattered", "stuck"] as const), at, to)
    if (isSteady && random.chance(0.6))
      events.push({ type: "command.ended", at: to + 1, project, purpose: "test", exitCode: 0 })
    if (random.chance(0.25)) events.push({ type: "git.acted", at: to + 2, project, action: "commit" })
    at = to + random.between(10 * SECOND_MS, 6 * MINUTE_MS)
  }
}
