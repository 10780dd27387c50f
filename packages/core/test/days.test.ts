import { describe, expect, it } from "vitest"
import { HOUR_MS, isDate, lengthOf, localDay, periodNamed, report, turnLog } from "../src/internal.ts"
import {
  act,
  answer,
  at,
  block,
  minuteOf,
  minutes,
  moveTo,
  prompt,
  replay,
  reportOf,
  stop,
  turn,
  turnsOf,
} from "./given.ts"

const MIDNIGHT = minuteOf("2026-01-06T00:00Z")
const turnAt = (iso, length, fields) => turn(minuteOf(iso), minuteOf(iso) + length, fields)
const workByDay = (events, options) =>
  Object.fromEntries(
    reportOf(events, { now: Date.parse("2027-01-01"), ...options }).days.map((day) => [
      day.date,
      day.agentWallMs / minutes(1),
    ]),
  )

describe("midnight", () => {
  const given = [turn(MIDNIGHT - 10, MIDNIGHT + 20), act(MIDNIGHT - 1), act(MIDNIGHT)]

  it("splits the time of a turn, which still counts once", () => {
    expect(workByDay(given)).toEqual({ "2026-01-05": 10, "2026-01-06": 20 })
    expect(reportOf(given).turns).toBe(1)
    expect(turnsOf(given)).toMatchObject([{ date: "2026-01-05", workedMs: minutes(30) }])
  })

  it("bounds a period", () => {
    const [until, since] = [{ until: "2026-01-05" }, { since: "2026-01-06" }]
    expect(report(replay(given), until)).toMatchObject({
      turns: 1,
      agentWorkedMs: minutes(10),
      counters: { read: 1 },
    })
    expect(report(replay(given), since)).toMatchObject({
      turns: 0,
      agentWorkedMs: minutes(20),
      counters: { read: 1 },
    })
    expect(turnLog(replay(given), since)).toEqual([])
  })

  it("is local", () => {
    const local = turnAt("2026-01-05T23:50+05:45", 30)
    expect(workByDay(local, { zone: "Asia/Kathmandu" })).toEqual({ "2026-01-05": 10, "2026-01-06": 20 })
  })

  it("does not cut a stretch", () => {
    expect(reportOf(turn(MIDNIGHT - 2, MIDNIGHT + 2)).longestStretchMs).toBe(minutes(4))
  })

  it("splits a wait that is answered the next day", () => {
    const { days } = reportOf([
      prompt(MIDNIGHT - 61),
      block(MIDNIGHT - 60),
      answer(MIDNIGHT + 600),
      stop(MIDNIGHT + 601),
    ])
    expect(days.map(({ waitedMs }) => waitedMs)).toEqual([minutes(60), minutes(600)])
  })
})

describe("daylight saving", () => {
  it.for([
    ["Europe/Berlin", "2026-03-29", 23],
    ["Europe/Berlin", "2026-10-25", 25],
    ["Australia/Lord_Howe", "2026-10-04", 23.5],
    ["America/Havana", "2026-03-08", 23],
    ["America/Havana", "2026-11-01", 25],
    ["America/Santiago", "2026-04-04", 25],
  ])("in %s makes %s last %d hours", ([zone, date, hours]) => {
    const day = localDay(Date.parse(`${date}T12:00Z`), zone)
    expect([day.date, lengthOf(day) / HOUR_MS]).toEqual([date, hours])
  })

  it("never applies today's offset to the past", () => {
    const given = [turnAt("2026-01-05T23:30+01:00", 10), turnAt("2026-07-06T00:30+02:00", 20)]
    expect(workByDay(given, { zone: "Europe/Berlin" })).toEqual({ "2026-01-05": 10, "2026-07-06": 20 })
  })

  it("adds no hour to a turn that runs across it", () => {
    expect(workByDay(turnAt("2026-03-29T01:50+01:00", 20), { zone: "Europe/Berlin" })).toEqual({
      "2026-03-29": 20,
    })
  })
})

describe("travel", () => {
  const evening = turnAt("2026-01-05T20:00-08:00", 10)

  it("leaves past work on the day where it happened", () => {
    const given = [
      moveTo(0, "America/Los_Angeles"),
      evening,
      moveTo(minuteOf("2026-01-07T18:00+09:00"), "Asia/Tokyo"),
      turnAt("2026-01-08T07:00+09:00", 20),
    ]
    expect(workByDay(given, { zone: "Asia/Tokyo" })).toEqual({ "2026-01-05": 10, "2026-01-08": 20 })
  })

  it("back across the date line adds to the date that comes twice", () => {
    const given = [
      moveTo(-600, "Asia/Tokyo"),
      turnAt("2026-01-05T10:00+09:00", 5),
      turnAt("2026-01-06T01:00+09:00", 7),
      moveTo(minuteOf("2026-01-05T19:00-08:00"), "America/Los_Angeles"),
      evening,
    ]
    expect(workByDay(given)).toEqual({ "2026-01-05": 15, "2026-01-06": 7 })
  })

  it("puts what came before the first noted zone in that zone", () => {
    expect(workByDay([evening, moveTo(9_000, "America/Los_Angeles")], { zone: "Asia/Tokyo" })).toEqual({
      "2026-01-05": 10,
    })
  })

  it("goes by this machine's zone, not another's", () => {
    const given = [
      moveTo(0, "America/Los_Angeles", { machine: "laptop" }),
      moveTo(1, "Asia/Tokyo", { machine: "server" }),
      evening,
    ]
    expect(workByDay(given, { machine: "laptop" })).toEqual({ "2026-01-05": 10 })
    expect(workByDay(given, { machine: "server" })).toEqual({ "2026-01-06": 10 })
  })
})

describe("a day", () => {
  it("is dropped from the state 25 hours after its end, and stays in the result", () => {
    const after = (hours) => replay([turn(0, 1), act(MIDNIGHT + hours * 60, { session: "b" })])
    expect(after(24.9).state.days.turns).toHaveLength(1)
    expect(after(25).state.days.turns).toEqual([])
    expect(report(after(25)).agentWorkedMs).toBe(minutes(1))
  })

  it("with nothing in it gives honest zeros", () => {
    expect(reportOf([], { now: at(0) })).toMatchObject({
      turns: 0,
      deskMs: 0,
      longestStretchMs: 0,
      lullMs: 0,
      days: [],
      turnLengths: { medianMs: 0 },
    })
  })

  it("is a date that exists", () => {
    expect(["2028-02-29", "2026-02-29", "2026-13-01", "2026-1-5", ""].filter(isDate)).toEqual(["2028-02-29"])
  })

  it.for([
    ["today", { since: "2026-03-02", until: "2026-03-02" }],
    ["7d", { since: "2026-02-24", until: "2026-03-02" }],
    ["30d", { since: "2026-02-01", until: "2026-03-02" }],
    ["all", {}],
  ])("ends the period %s", ([name, period]) => expect(periodNamed(name, "2026-03-02")).toEqual(period))
})
