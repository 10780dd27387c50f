import type { LullEvent } from "../events/event.ts"
import { compareEvents } from "../events/order.ts"
import { addDays, type IsoDate, utcMidnight, weekdayOf } from "../time/dates.ts"
import { HOUR_MS, MINUTE_MS, SECOND_MS } from "../time/units.ts"
import { momentOf } from "../time/zone.ts"
import { edit } from "./editing.ts"
import { type Faults, withFaults } from "./faults.ts"
import { type Random, seeded } from "./random.ts"

export type Simulation = {
  readonly seed: number
  readonly days: number
  /** The first local date. A Monday in 2026 if left out. */
  readonly from?: IsoDate
  readonly zone?: string
  /** How many chats run side by side, at most. */
  readonly sessions?: number
  /** Whether the person also types in an editor. Without, prompts and answers are the only signs. */
  readonly typing?: boolean
  /** Whether each sitting is also spent in an editor: steady, scattered and stuck spells, tests and commits. */
  readonly editor?: boolean
  readonly faults?: Faults
}

// A word that stands twice is drawn twice as often.
const PROJECTS = ["storefront", "storefront", "storefront", "billing-api", "billing-api", "docs"] as const
const AGENTS = ["claude", "claude", "claude", "codex", "codex", "gemini"] as const
const STEPS = [
  "read",
  "read",
  "read",
  "shell",
  "shell",
  "shell",
  "edit",
  "edit",
  "thought",
  "thought",
  "tool",
] as const

type Chat = { readonly agent: string; readonly session: string; readonly project: string }
type World = { readonly random: Random; readonly typing: boolean; readonly events: LullEvent[] }

/** The agent works until it stops or blocks. Such waits are log-normal on real days. */
function work({ random, events }: World, chat: Chat, from: number): number {
  const to = from + Math.min(SECOND_MS + random.logNormal(45 * SECOND_MS, 1.4), 40 * MINUTE_MS)
  if (to - from > 3 * MINUTE_MS && random.chance(0.4)) {
    const subagent = random.id()
    events.push({
      type: "subagent.started",
      at: random.between(from + 1, from + MINUTE_MS),
      ...chat,
      subagent,
    })
    events.push({ type: "subagent.ended", at: random.between(to - MINUTE_MS, to - 1), ...chat, subagent })
  }
  for (
    let at = from + random.between(2_000, 8_000);
    at < to;
    at += 1 + random.logNormal(6 * SECOND_MS, 0.8)
  ) {
    const action = random.chance(0.03) ? random.pick(["tool-failure", "mcp"] as const) : random.pick(STEPS)
    events.push({ type: "agent.acted", at, ...chat, action })
  }
  return to
}

function turn(world: World, chat: Chat, from: number): number {
  const { random, events } = world
  events.push({ type: "turn.started", at: from, ...chat, by: random.chance(0.03) ? "machine" : "human" })
  let at = work(world, chat, from)
  while (random.chance(0.3)) {
    events.push({ type: "turn.blocked", at, ...chat, on: random.chance(0.1) ? "question" : "permission" })
    at += SECOND_MS + Math.min(random.logNormal(12 * SECOND_MS, 1.3), 20 * MINUTE_MS)
    events.push({ type: "turn.resumed", at, ...chat })
    at = work(world, chat, at)
  }
  const outcome = random.chance(0.05) ? "interrupted" : "done"
  if (outcome === "done") events.push({ type: "agent.acted", at, ...chat, action: "response" })
  events.push({ type: "turn.ended", at, ...chat, outcome })
  return at
}

function type({ random, events }: World, project: string, from: number, to: number) {
  const file = random.id()
  for (let at = from; at < to; at += random.chance(0.9) ? 2 * SECOND_MS : random.between(5_000, 40_000)) {
    const [edits, linesAdded] = [random.between(1, 9), random.chance(0.2) ? 1 : 0]
    events.push({ type: "editor.typed", at, project, file, edits, linesAdded, linesRemoved: 0 })
    if (random.chance(0.03)) events.push({ type: "editor.saved", at: at + 500, project, file })
  }
}

function chat(world: World, from: number, to: number, isMain: boolean) {
  const { random } = world
  const ids = { agent: random.pick(AGENTS), session: random.id(), project: random.pick(PROJECTS) }
  for (let at = from; at < to; ) {
    const endedAt = turn(world, ids, at)
    at = endedAt + 3 * SECOND_MS + random.logNormal((isMain ? 70 : 240) * SECOND_MS, 1.1)
    if (isMain && world.typing && random.chance(0.5))
      type(world, ids.project, endedAt + 2 * SECOND_MS, Math.min(at, to))
  }
}

/** Working days with agents, as a ledger would hold them. The same options give the same events. */
export function simulate(options: Simulation): LullEvent[] {
  const { seed, days, from = "2026-01-05", zone = "UTC", sessions = 2, typing = false, faults } = options
  const random = seeded(seed)
  const world: World = { random, typing, events: [] }
  for (let day = 0; day < days; day++) {
    const date = addDays(from, day)
    let at = momentOf(utcMidnight(date) + random.between(8 * HOUR_MS, 10 * HOUR_MS), zone)
    for (let sittings = weekdayOf(date) < 5 ? random.between(3, 5) : 1; sittings > 0; sittings--) {
      const to = at + random.between(45 * MINUTE_MS, 130 * MINUTE_MS)
      chat(world, at, to, true)
      if (options.editor) edit({ ...world, project: random.pick(PROJECTS) }, at, to, zone)
      for (let other = 1; other < sessions; other++) {
        if (random.chance(0.5)) chat(world, random.between(at, to), to, false)
      }
      at = to + random.between(25 * MINUTE_MS, 70 * MINUTE_MS)
    }
  }
  const events = world.events.map((event) => ({ ...event, id: random.id() })).sort(compareEvents)
  return faults ? withFaults(events, faults, random) : events
}
