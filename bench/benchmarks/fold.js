import assert from "node:assert/strict"
import { setFlagsFromString } from "node:v8"
import { runInNewContext } from "node:vm"
import { DAY_MS, fold, parseLedger, report } from "@lull/core/internal"
import { simulate } from "@lull/core/testing"
import { sideBySide } from "../harness/compare.js"
import { timeRow } from "../harness/table.js"

const EVENTS = 1_000_000
/** Enough simulated days for that many events. */
const DAYS = 500
const MAX_RATIO = 2

setFlagsFromString("--expose-gc")
const collectGarbage = runInNewContext("gc")

/** No run pays for the garbage of the one before. */
function timed(work, check) {
  collectGarbage()
  const startedAt = performance.now()
  const result = work()
  const ms = performance.now() - startedAt
  check(result)
  return { ms }
}

function ledger() {
  const events = simulate({ seed: 1, days: DAYS, typing: true }).slice(0, EVENTS)
  return {
    text: events.map((event) => JSON.stringify(event)).join("\n"),
    turns: events.filter(({ type }) => type === "turn.started").length,
    options: { now: events.at(-1).at + DAY_MS, zone: "Europe/Berlin" },
  }
}

export async function folding() {
  const { text, turns, options } = ledger()
  const parseLines = () => text.split("\n").map((line) => JSON.parse(line))
  const hasAllEvents = (events) => assert.equal(events.length, EVENTS)
  const hasAllTurns = (folded) => assert.equal(report(folded).turns, turns)

  const { parse, alone, both } = await sideBySide(3, {
    parse: () => timed(parseLines, hasAllEvents),
    alone: () => {
      const { events } = parseLedger(text)
      return timed(() => fold(events, options), hasAllTurns)
    },
    both: () => timed(() => fold(parseLedger(text).events, options), hasAllTurns),
  })
  return [
    timeRow("A million events: fold / only parsing", alone, parse, MAX_RATIO),
    timeRow("A million events: parseLedger + fold / only parsing", both, parse, MAX_RATIO),
  ]
}
