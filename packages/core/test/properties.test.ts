import fc from "fast-check"
import { describe, expect, it } from "vitest"
import {
  advance,
  DAY_MS,
  defaultSettings,
  fold,
  inOrder,
  reducers,
  report,
  sumBy,
  timelines,
  totalMs,
  turnLog,
  union,
} from "../src/internal.ts"
import { ROUGH, seeded, simulate } from "../src/testing/internal.ts"
import * as given from "./given.ts"

const ZONES = [
  "UTC",
  "Europe/Berlin",
  "America/Havana",
  "Asia/Kathmandu",
  "Pacific/Kiritimati",
  "Pacific/Pago_Pago",
]
const zones = fc.constantFrom(...ZONES)
const now = Date.parse("2027-01-01")

/** Working days with faults, some of them across a change to or from daylight saving. */
const workingDays = fc
  .record({
    seed: fc.nat(),
    days: fc.integer({ min: 1, max: 4 }),
    from: fc.constantFrom("2026-01-05", "2026-03-06", "2026-03-27", "2026-10-30"),
    zone: zones,
    sessions: fc.integer({ min: 1, max: 4 }),
    typing: fc.boolean(),
  })
  .map((simulation) => simulate({ ...simulation, faults: ROUGH }))

/** Any events in any sequence, with ties, long silences, travel and two machines. */
const nonsense = fc
  .array(
    fc.record({
      make: fc.constantFrom(
        ...[given.prompt, given.prompt, given.block, given.answer, given.stop, given.act, given.seen],
        ...[
          given.subagentStart,
          given.subagentEnd,
          given.sessionEnd,
          given.you,
          given.lock,
          given.sleep,
          given.breakEnd,
        ],
        (minute, fields) => given.act(minute, { ...fields, tookMs: given.minutes(3) }),
        (minute, fields) => given.moveTo(minute, fields.zone, fields),
      ),
      gap: fc.constantFrom(0, 0, 0.05, 0.5, 1, 2, 4, 12, 70, 900),
      fields: fc.record({
        session: fc.constantFrom("a", "b"),
        machine: fc.constantFrom("m", "n"),
        zone: zones,
      }),
    }),
    { maxLength: 60, size: "max" },
  )
  .map((steps) =>
    steps.map(({ make, fields }, n) =>
      make(
        sumBy(steps.slice(0, n + 1), ({ gap }) => gap),
        fields,
      ),
    ),
  )

const numbersIn = (value) =>
  typeof value === "number"
    ? [value]
    : typeof value === "object"
      ? Object.values(value ?? {}).flatMap(numbersIn)
      : []

describe.for([
  ["working days with faults", workingDays, 12],
  ["events in any sequence", nonsense, 300],
])("on %s", ([, ledgers, numRuns]) => {
  const always = (other, holds) => fc.assert(fc.property(ledgers, other, holds), { numRuns })

  it("any order of writing gives the same report", () => {
    always(fc.nat(), (events, seed) => {
      expect(report(fold(seeded(seed).shuffled(events), { now }))).toEqual(report(fold(events, { now })))
    })
  })

  it("a fold from a snapshot equals a fold from the start", () => {
    always(fc.nat(), (events, seed) => {
      const whole = fold(events, { now })
      const ordered = inOrder(events)
      const zone = ordered.find(({ type }) => type === "zone.changed")?.zone ?? "UTC"
      const made = () => reducers({ settings: whole.settings, zone })
      const cut = seeded(seed).between(0, ordered.length)
      const days = []
      const snapshot = JSON.stringify(advance(made(), made().initial, ordered.slice(0, cut), days))
      const state = advance(made(), JSON.parse(snapshot), ordered.slice(cut), days)
      expect(state).toEqual(whole.state)
      expect([...days, ...made().view(state, now).days]).toEqual(whole.days)
    })
  })

  it("one event at a time gives the same state, and changes none before it", () => {
    always(fc.nat(), (events, seed) => {
      const all = reducers({ settings: defaultSettings, zone: "UTC" })
      const ordered = inOrder(events)
      const cut = seeded(seed).between(0, ordered.length)
      const midway = ordered.slice(0, cut).reduce(all.evolve, all.initial)
      const before = JSON.stringify(midway)
      expect(advance(all, midway, ordered.slice(cut), [])).toEqual(advance(all, all.initial, ordered, []))
      expect(JSON.stringify(midway)).toBe(before)
    })
  })

  it("days add up to the period, which is the same in any zone", () => {
    always(zones, (events, zone) => {
      const history = fold(events, { now, zone })
      const { days, agents, projects, ...period } = report(history)
      const unzoned = report(
        fold(
          events.filter(({ type }) => type !== "zone.changed"),
          { now },
        ),
      )
      const singleDays = days.map(({ date }) => report(history, { since: date, until: date }))
      for (const figure of ["turns", "agentWorkedMs", "agentWallMs", "waitedMs", "deskMs", "lullMs"]) {
        expect(
          sumBy(singleDays, (day) => day[figure]),
          figure,
        ).toBe(period[figure])
      }
      expect(unzoned).toMatchObject(period)
    })
  })

  it("turns, agents and projects each add up to the period", () => {
    always(zones, (events, zone) => {
      const history = fold(events, { now, zone })
      const { agentWorkedMs, waitedMs, agents, projects } = report(history)
      expect(sumBy(turnLog(history), (turn) => turn.workedMs)).toBe(agentWorkedMs)
      expect(sumBy(turnLog(history), (turn) => turn.blockedMs)).toBe(waitedMs)
      expect(sumBy(agents, (agent) => agent.agentWorkedMs)).toBe(agentWorkedMs)
      expect(sumBy(projects, (project) => project.agentWorkedMs)).toBe(agentWorkedMs)
    })
  })

  it("no duration is negative or counted twice, at any moment", () => {
    always(fc.nat(), (events, seed) => {
      const moment = seeded(seed).pick([now, ...events.map(({ at }) => at + 1)])
      const history = fold(events, { now: moment })
      const figures = report(history)
      const log = turnLog(history)
      expect(numbersIn([figures, log, history.view.clock]).filter((number) => !(number >= 0))).toEqual([])
      expect(
        log.filter((turn) => turn.workedMs + turn.blockedMs > (turn.endedAt ?? moment) - turn.startedAt),
      ).toEqual([])
      expect(totalMs(union(timelines(history).flatMap(({ desk }) => desk)))).toBe(figures.deskMs)
      expect(figures.lullMs).toBeLessThanOrEqual(Math.min(figures.deskMs, figures.agentWallMs))
    })
  })
})

describe("the state", () => {
  const sizeAfter = (events) => JSON.stringify(fold(events, { now }).state).split(",").length

  it("holds nothing older than four days after three months", () => {
    const events = inOrder(simulate({ seed: 1, days: 90, faults: ROUGH }))
    const times = numbersIn(fold(events, { now }).state).filter((number) => number > 1e12)
    expect(events.at(-1).at - Math.min(...times)).toBeLessThan(4 * DAY_MS)
  })

  it("does not grow with turns and subagents that never end", () => {
    const abandoned = (count) =>
      Array.from({ length: count }, (_, n) => {
        const chat = { session: String(1e6 + n) }
        return [
          given.prompt(n * 30, chat),
          given.subagentStart(n * 30 + 1, chat),
          given.block(n * 30 + 2, chat),
        ]
      }).flat()
    expect(sizeAfter(abandoned(48 * 60))).toBe(sizeAfter(abandoned(48 * 6)))
  })
})

describe("the simulator", () => {
  it("gives the same days for a seed, and others for another", () => {
    const days = (seed) => simulate({ seed, days: 1, faults: ROUGH })
    expect(days(1)).toEqual(days(1))
    expect(days(1)).not.toEqual(days(2))
  })

  it("changes no figure by writing events late", () => {
    const [late, punctual] = [{ late: 0.3 }, {}].map((faults) => simulate({ seed: 1, days: 2, faults }))
    expect(late).not.toEqual(punctual)
    expect(report(fold(late, { now }))).toEqual(report(fold(punctual, { now })))
  })
})
