import fc from "fast-check"
import { describe, expect, it } from "vitest"
import { focusFigures, fold, inOrder, reducers, validate, withDefaults } from "../src/internal.ts"
import { seeded } from "../src/testing/random.ts"
import { at, epoch, epochs, replay, reportOf, typed } from "./given.ts"

const LOOSE = { good: 0, fault: "contact" }
/** Two minutes at a ratio of 2, which make the baseline. */
const USUAL = epochs(-2, 0, 2)
const seen = (events, minute, settings) => fold(events.flat(), { now: at(minute), settings }).view
const minutesOf = (events, options) => replay(events, options).days.flatMap(({ eeg }) => eeg)
const typing = (from, to, editsAt = (_) => 10) =>
  Array.from({ length: (to - from) * 6 }, (_, n) => typed(from + (n + 0.5) / 6, { edits: editsAt(n) }))

describe("the reading, worked by hand", () => {
  it("averages the powers of the last 30 s, and then divides", () => {
    const events = [epoch(0, 100), epoch(0.2, 2), epoch(0.4, 1, { beta: 30, good: 1 })]
    // Theta and alpha are 10 and then 5 each, and beta is 10 and then 30: (7.5 + 7.5) / 20.
    expect(seen(events, 0.5).eeg).toMatchObject({ ratio: 0.75, fit: 0.75, fatigueIndex: null, focus: null })
    expect(seen(events, 0.5, { eeg: { windowSeconds: 10 } }).eeg.ratio).toBeCloseTo(1 / 3)
    expect(seen(events, 0.9).eeg).toBeNull()
  })

  it("is held against the geometric mean of the minutes, once there are two", () => {
    const events = [epochs(0, 1, 1), epochs(1, 2, 4), epochs(2, 3, 4)]
    expect(seen(events, 1.9).eeg).toMatchObject({ baseline: null, focus: null })
    const { baseline, fatigueIndex, focus } = seen(events, 2.9).eeg
    expect([baseline, fatigueIndex, focus]).toEqual([expect.closeTo(2), expect.closeTo(2), 20])
  })

  it.each([LOOSE, { beta: undefined }, { beta: 0 }, { theta: 1e308 }])("is nothing with %o", (fields) => {
    const events = [USUAL, epochs(0, 3, 9, fields)]
    expect(seen(events, 3).eeg).toMatchObject({ ratio: null, focus: null, baseline: expect.closeTo(2) })
  })
})

describe("the minutes", () => {
  it("leave a gap empty, and keep a bad fit as one", () => {
    const rows = minutesOf([USUAL, epochs(10, 11, 9, LOOSE), epochs(20, 21, 1)])
    expect(rows.map((row) => [row.at, row.fit, row.focus])).toEqual([
      [at(-2), 1, null],
      [at(-1), 1, null],
      [at(10), 0, null],
      [at(20), 1, 80],
    ])
  })

  it("are split at local midnight, in days that hold nothing else, and are no sign of you", () => {
    const events = [epochs(838, 843, 2)]
    const { days } = replay(events, { zone: "Europe/Berlin" })
    expect(days.map(({ date, eeg }) => [date, eeg.length])).toEqual([
      ["2026-01-05", 2],
      ["2026-01-06", 3],
    ])
    expect(reportOf(events).deskMs).toBe(0)
  })

  it("fill no heat map when they were played", () => {
    const figures = focusFigures(replay([epochs(0, 4, 1, { played: true })]), {}, "2026-01-05")
    expect([figures.eegMinutes, figures.eegHeat]).toEqual([expect.toSatisfy((count) => count > 2), []])
  })

  it("fill a heat map of their own", () => {
    const { heat, eegHeat } = focusFigures(replay([USUAL, epochs(0, 1, 1)]), {}, "2026-01-05")
    expect(heat).toEqual([])
    expect(eegHeat.map(({ hours }) => hours.slice(8, 11))).toEqual([[null, { focus: 80, minutes: 1 }, null]])
  })
})

describe("the blend", () => {
  const focusWith = (eegWeight, ...events) => seen(events, 1, { focus: { eegWeight } }).attention
  const drowsy = [...USUAL, ...epochs(0, 1, 4)]

  it("takes nothing from a recording that is played", () => {
    const played = drowsy.map((each) => ({ ...each, played: true }))
    expect(focusWith(0.5, played, typing(0, 1))).toEqual(focusWith(0.5, typing(0, 1)))
  })

  it.each([
    [0, 80],
    [0.25, 65],
    [0.5, 50],
    [1, 20],
  ])("of 80 from the editor and 20 from EEG at a weight of %d is %d", (weight, focus) => {
    const now = focusWith(weight, drowsy, typing(0, 1))
    expect(now.focus).toBe(focus)
    expect(now.parts.find(({ name }) => name === "eeg")?.points).toBe(weight ? focus - 80 : undefined)
  })

  it("starts from 0 where the editor's parts add up to less", () => {
    const blurs = [0.1, 0.2, 0.3, 0.4].map((minute) => ({ type: "window.blurred", at: at(minute) }))
    expect(focusWith(0.5, drowsy, blurs, typed(0.5, { edits: 9 })).focus).toBe(10)
  })

  it("is the editor's score with a stale or bad signal, and nothing without your edits", () => {
    expect(focusWith(0.5, USUAL, epochs(0, 0.2, 4), typing(0, 1)).focus).toBe(80)
    expect(focusWith(0.5, USUAL, epochs(0, 1, 4, LOOSE), typing(0, 1)).focus).toBe(80)
    expect(focusWith(1, drowsy).focus).toBeNull()
  })

  const work = fc.array(fc.tuple(fc.nat(12), fc.nat(6)), { minLength: 30, maxLength: 60 }).map((slots) => ({
    edits: slots.flatMap(([edits], n) => (edits ? typed((n + 0.5) / 6, { edits }) : [])),
    eeg: slots.flatMap(([, ratio], n) => (ratio ? epoch((n + 0.2) / 6, ratio, ratio > 5 ? LOOSE : {}) : [])),
  }))
  const RUNS = { seed: 10, numRuns: 40 }

  it("changes no score at a weight of 0", () => {
    const scores = (events) => [seen(events, 5).attention, replay(events).days.flatMap(({ focus }) => focus)]
    fc.assert(
      fc.property(work, ({ edits, eeg }) => {
        expect(scores([edits, eeg])).toEqual(scores([edits]))
      }),
      RUNS,
    )
  })

  it("is the same live, with ticks and a state that goes through JSON, as in a replay", () => {
    const settings = withDefaults({ focus: { eegWeight: 0.5 } })
    const { initial, evolve, view } = reducers({ settings, zone: "UTC" })
    const live = (state, event) =>
      evolve(JSON.parse(JSON.stringify(evolve(state, { type: "time.passed", at: event.at - 1 }))), event)
    fc.assert(
      fc.property(work, ({ edits, eeg }) => {
        const events = inOrder([...edits, ...eeg])
        expect(view(events.reduce(live, initial), at(10))).toEqual(
          view(events.reduce(evolve, initial), at(10)),
        )
      }),
      { ...RUNS, numRuns: 15 },
    )
  })
})

describe("validating the index", () => {
  const offer = (minute, reason) => ({ type: "break.offered", at: at(minute), reason, seconds: 60 })
  const ofEeg = (days) => validate(days).relations.filter(({ predictor }) => predictor === "eeg")
  const verdicts = (day) => ofEeg([day]).map(({ verdict }) => verdict)

  it("keeps the index of the minutes before an answer", () => {
    const rated = (minute) => ({ type: "sleepiness.rated", at: at(minute), rating: 7 })
    const [{ answers }] = replay([USUAL, epochs(0, 1, 6), rated(5), rated(12)]).days
    expect(answers.map(({ thought }) => thought.eeg)).toEqual([expect.closeTo(3), null])
  })

  it("takes nothing from a recording that is played, which has a baseline of its own", () => {
    const played = [epochs(0, 2, 8, { played: true }), epochs(2, 3, 16, { played: true })]
    expect(seen([USUAL, played.flat()], 2.9).eeg).toMatchObject({ fatigueIndex: expect.closeTo(2) })
    const events = [USUAL, ...played, { type: "sleepiness.rated", at: at(3), rating: 7 }, epochs(3, 3.5, 2)]
    expect(seen(events, 3.2).eeg).toMatchObject({
      baseline: expect.closeTo(2),
      fatigueIndex: expect.closeTo(1),
    })
    expect(replay(events).days[0].answers[0].thought.eeg).toBeNull()
  })

  it("counts an offer once, one for fatigue only if the replay agrees, and none under a weight", () => {
    const falling = typing(0, 120, (n) => (n < 600 || n % 6 < 2 ? 10 : 0))
    const offers = [offer(10, "due"), offer(15, "due"), offer(50, "fatigue"), offer(119, "fatigue")]
    const events = [epochs(0, 120, 2), falling, offers]
    const { days } = replay(events)
    expect(days[0].eegOffers.map((each) => [each.at, each.isForFatigue])).toEqual([
      [at(10), false],
      [at(119), true],
    ])
    expect(ofEeg(days).at(-1)).toMatchObject({ question: "offers", n: 2, verdict: "too-few" })
    expect(ofEeg(replay(events, { settings: { focus: { eegWeight: 0.5 } } }).days).at(-1).verdict).toBe(
      "circular",
    )
  })

  it("has no rows, and takes no share of the risk, without EEG", () => {
    const [without, withEeg] = [typing(0, 2), USUAL].map((events) => validate(replay([events]).days))
    expect([without.relations.length, without.confidence]).toEqual([6, 1 - 0.05 / 6])
    expect([withEeg.relations.length, withEeg.confidence]).toEqual([9, 1 - 0.05 / 9])
  })

  /** Answers and offers follow the index, with noise. */
  function planted(random, n) {
    const some = (make) => Array.from({ length: n }, () => make(0.5 + 1.5 * random.next()))
    const answers = ["sleepiness", "workload", "reactions"].flatMap((question) =>
      some((eeg) => {
        const tired = 3 * eeg + 3 * random.next()
        const thought = { focus: random.between(20, 95), fatigue: Number(random.chance(0.35)), eeg }
        return { question, value: question === "reactions" ? 5 - tired / 5 : Math.round(tired), thought }
      }),
    )
    const eegOffers = some((index) => ({ index, isForFatigue: index + random.next() > 1.9 }))
    return { eeg: [{}], answers, eegOffers }
  }

  it("finds the relations that were planted, and says when they go the wrong way", () => {
    const day = planted(seeded(1), 60)
    expect(verdicts(day)).toEqual(["agrees", "agrees", "agrees"])
    const answers = day.answers.map((each) => ({ ...each, value: -each.value }))
    const eegOffers = day.eegOffers.map((each) => ({ ...each, index: 1 / each.index }))
    expect(verdicts({ ...day, answers, eegOffers })).toEqual(["disagrees", "disagrees", "disagrees"])
  })

  it("finds anything among nine shuffled relations no more often than chance", () => {
    const [random, rounds] = [seeded(40), 2000]
    const shuffled = (rows, key) =>
      random.shuffled(rows).map((other, index) => ({ ...rows[index], [key]: other[key] }))
    const misled = Array.from({ length: rounds }, () => {
      const { eeg, answers, eegOffers } = planted(random, 40)
      return validate([
        { eeg, answers: shuffled(answers, "thought"), eegOffers: shuffled(eegOffers, "index") },
      ])
    }).filter(({ relations }) => relations.some(({ verdict }) => /agrees|related/.test(verdict)))
    console.info(`False findings with EEG: ${misled.length} of ${rounds}`)
    expect(misled.length / rounds).toBeLessThanOrEqual(0.05)
  })
})
