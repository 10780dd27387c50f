// One person's weeks: the simulator's faulty events, and a daemon that decides on them as they come.
import assert from "node:assert/strict"
import {
  addDays,
  DAY_MS,
  decide,
  HOUR_MS,
  inOrder,
  MINUTE_MS,
  reducers,
  withDefaults,
} from "@lull/core/internal"
import { ROUGH, simulate } from "@lull/core/testing"

const ZONES = [
  "UTC",
  "Europe/Berlin",
  "America/Havana",
  "Asia/Kathmandu",
  "Pacific/Kiritimati",
  "Pacific/Pago_Pago",
]
const RESTART_CHANCE = 0.001
/** A lock, an offer, a call back and a summary can all fall on one moment. */
const MAX_ROUNDS = 8

/** What the simulator leaves out: a screen, holds, and travel. */
function habits(random, from, to) {
  const events = [{ type: "surface.attached", at: from, surface: "terminal", instance: "screen" }]
  for (let at = from; at < to; at += random.between(HOUR_MS, 8 * HOUR_MS)) {
    const [hold, until] = [random.pick(["dnd", "meeting"]), at + random.between(MINUTE_MS, HOUR_MS)]
    events.push({ type: "hold.started", at, hold, until })
    if (random.chance(0.3)) events.push({ type: "hold.ended", at: random.between(at + 1, until), hold })
    if (random.chance(0.03)) events.push({ type: "zone.changed", at: at + 1, zone: random.pick(ZONES) })
  }
  return events
}

function answersTo({ at, seconds }, random) {
  const answeredAt = at + random.between(1_000, 20_000)
  const started = { type: "break.started", at: answeredAt, seconds }
  return random.pick([
    [],
    [{ type: "break.snoozed", at: answeredAt }],
    [{ type: "break.skipped", at: answeredAt }],
    [started],
    [started, { type: "break.finished", at: answeredAt + seconds * 1_000, seconds }],
  ])
}

/** Parts what was written in time from what came after later events, which the daemon decided without. */
function byPunctuality(written) {
  const [punctual, late] = [[], []]
  for (const event of written) (event.at >= (punctual.at(-1)?.at ?? 0) ? punctual : late).push(event)
  return { punctual, late }
}

export function live(random, seed, days) {
  const [zone, from] = [random.pick(ZONES), addDays("2026-01-01", random.between(0, 730))]
  const manner = { sessions: random.between(1, 4), typing: random.chance(0.1), editor: random.chance(0.05) }
  const { punctual, late } = byPunctuality(simulate({ seed, days, from, zone, ...manner, faults: ROUGH }))
  const [startAt, endAt] = [Date.parse(from) - DAY_MS, Date.parse(from) + (days + 2) * DAY_MS]
  const context = { settings: withDefaults({}), zone, machine: "here" }
  const all = reducers(context)
  const told = [
    { type: "zone.changed", at: startAt - 1, zone },
    ...habits(random, startAt, endAt),
    ...punctual,
  ]
  const coming = inOrder(told).reverse()
  const life = { context, endAt, late, seen: [], offers: [], restarts: 0, stateBytes: 0, state: all.initial }

  function take(event) {
    life.seen.push(event)
    life.state = all.evolve(life.state, event)
    if (!random.chance(RESTART_CHANCE)) return
    const snapshot = JSON.stringify(life.state)
    life.state = JSON.parse(snapshot)
    life.stateBytes = Math.max(life.stateBytes, snapshot.length)
    life.restarts++
  }

  function decideAt(now) {
    for (let round = 0; round < MAX_ROUNDS; round++) {
      const { events, wakeAt } = decide(life.state, now, context)
      if (events.length === 0) {
        assert.ok(wakeAt > now, `the decider would spin at ${now}`)
        return wakeAt
      }
      for (const event of events) {
        if (event.type === "break.offered") {
          life.offers.push({ at: now, earlierUntil: life.state.breaks.offer?.until ?? 0 })
          for (const answer of answersTo(event, random))
            coming.splice(coming.findLastIndex(({ at }) => at > answer.at) + 1, 0, answer)
        }
        take(event)
      }
    }
    assert.fail(`the decider never comes to rest at ${now}`)
  }

  for (let wakeAt = Infinity; coming.length > 0; ) {
    if (wakeAt < coming.at(-1).at) wakeAt = decideAt(wakeAt)
    else {
      // Offers fall on whole seconds.
      wakeAt = Math.ceil(coming.at(-1).at / 1_000) * 1_000
      take(coming.pop())
    }
  }
  return life
}
