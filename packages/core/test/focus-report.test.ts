import { expect, it } from "vitest"
import { focusFigures, HOUR_MS, localDay, MINUTE_MS, withDefaults } from "../src/internal.ts"

const day = (date, rows = {}, zone = "UTC") => ({
  ...localDay(Date.parse(`${date}T12:00Z`), zone),
  ...{ focus: [], files: [], written: [], commits: [], eeg: [] },
  ...rows,
})
const minutes = (from, length, focus, more = {}) =>
  Array.from({ length }, (_, index) => ({
    ...{ at: Date.parse(from) + index * MINUTE_MS, focus, lines: 2, project: "p", language: "go" },
    ...more,
  }))
const figures = (days, settings = {}, selection = {}, today = "2026-03-04") =>
  focusFigures({ days, settings: withDefaults(settings) }, selection, today)
const hoursOn = (date, scores) =>
  day(date, { focus: scores.flatMap((focus, index) => minutes(`${date}T${10 + index}:00Z`, 10, focus)) })

it("ranks hours only with enough behind them, and never one as both", () => {
  expect(figures([hoursOn("2026-03-02", [90, 60, 30])])).toMatchObject({ best: [], worst: [] })
  const { best, worst, dayParts } = figures([
    hoursOn("2026-03-02", [90, 60, 30]),
    hoursOn("2026-03-03", [70, 60, 50]),
  ])
  expect(best).toEqual([{ hour: 10, focus: 80, minutes: 20, days: 2 }])
  expect(worst).toEqual([{ hour: 12, focus: 40, minutes: 20, days: 2 }])
  expect(dayParts.map(({ focus, linesPerHour }) => [focus, linesPerHour])).toEqual([
    [70, 120],
    [40, 120],
    [null, null],
  ])
  const many = figures(["2026-03-02", "2026-03-03"].map((date) => hoursOn(date, [1, 2, 3, 4, 5, 6, 7, 8])))
  expect([...many.best, ...many.worst].map(({ hour }) => hour)).toEqual([17, 16, 15, 10, 11, 12])
})

it("puts minutes in the hours that the clock showed, when it changes", () => {
  const filled = (date, from) =>
    figures([day(date, { focus: minutes(from, 180, 50) }, "Europe/Berlin")])
      .heat[0].hours.slice(0, 5)
      .map((cell) => cell?.minutes ?? 0)
  expect(filled("2026-03-29", "2026-03-29T00:00Z")).toEqual([0, 60, 0, 60, 60])
  expect(filled("2026-10-25", "2026-10-25T00:00Z")).toEqual([0, 0, 120, 60, 0])
})

it("counts a streak past the period, if asked to, and lets today stay open", () => {
  const days = ["02-27", "03-01", "03-02", "03-03"].map((date) =>
    day(`2026-${date}`, { focus: minutes(`2026-${date}T10:00Z`, 5, 80, { isDeep: true }) }),
  )
  const on = { deepWork: { streaks: true } }
  expect(figures(days).deepWork).toEqual({ minutes: 20, days: 4, streak: null })
  expect(figures(days, on, { since: "2026-03-03" }).deepWork).toEqual({ minutes: 5, days: 1, streak: 3 })
  expect(figures(days, on, {}, "2026-03-05").deepWork.streak).toBe(0)
})

it("lists a file by its latest day of real work", () => {
  const filesOn = (date, rows) =>
    day(date, {
      files: rows.map(([file, focus, scoredMs = HOUR_MS]) => ({
        file,
        focus,
        scoredMs,
        project: "p",
        lastAt: Date.parse(date),
      })),
    })
  const days = [
    filesOn("2026-03-02", [
      ["mended", 20],
      ["touched", 40],
      ["spoilt", 90],
    ]),
    filesOn("2026-03-03", [
      ["mended", 80],
      ["touched", 90, 5_000],
      ["spoilt", 30],
      ["brief", 10, 5_000],
      ["edge", 50],
    ]),
  ]
  expect(figures(days).review.map(({ file }) => file)).toEqual(["spoilt", "touched"])
  expect(figures(days, {}, { projects: ["other"] }).review).toEqual([])
  expect(figures(days, { review: { enabled: false } })).toMatchObject({ review: [], off: ["review"] })
})

it("sums lines, and gives no share kept before any is old enough", () => {
  const row = { project: "p", you: 5, agent: 20, unknown: 1, aged: 0, kept: 0 }
  const days = [
    day("2026-03-02", { written: [row] }),
    day("2026-03-03", { written: [{ ...row, aged: 20, kept: 15 }] }),
  ]
  expect(figures(days.slice(0, 1)).authorship.keptShare).toBeNull()
  expect(figures(days).authorship).toEqual({ you: 10, agent: 40, unknown: 2, aged: 20, keptShare: 0.75 })
  expect(figures(days, { authorship: { enabled: false } }).authorship).toBeNull()
})
