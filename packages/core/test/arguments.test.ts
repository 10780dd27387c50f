import { expect, it } from "vitest"
import {
  decide,
  explain,
  fold,
  liveState,
  parseLedger,
  replay,
  report,
  timelines,
  turnLog,
} from "../src/index.ts"

it.each([fold, replay])("%o names what a caller left out", (call) => {
  for (const options of [undefined, {}, { now: new Date() }, { now: "2026-01-05" }])
    expect(() => call([], options)).toThrow("Give `now` in epoch milliseconds")
  expect(() => call(parseLedger(""), { now: 0 })).toThrow("parseLedger(text).events")
  for (const at of [undefined, "2026-01-05T09:00Z", new Date(0)])
    expect(() => call([{ type: "user.acted", at }], { now: 0 })).toThrow("Give each event its `at`")
})

it.each([report, turnLog, timelines, liveState, decide, explain])(
  "%o asks for a fold when it gets events",
  (call) => {
    expect(() => call([])).toThrow("Give the result of fold")
  },
)

it("asks for text when it gets bytes", () => {
  expect(() => parseLedger(Buffer.from("{}"))).toThrow('read the file as "utf8"')
})
