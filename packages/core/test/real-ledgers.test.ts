import { readFileSync } from "node:fs"
import { expect, it } from "vitest"
import { filesUnder, sharedData } from "../../../test/support/files.ts"
import { fold, groupBy, HOUR_MS, parseLedger, report, sumBy } from "../src/internal.ts"

const folder = sharedData("ledgers")

it.skipIf(!folder)("finds 1,428 turns and about 141 desk hours in four people's real ledgers", () => {
  const files = filesUnder(folder).filter((path) => path.endsWith(".jsonl"))
  const people = [...groupBy(files, (path) => /person-\w+/.exec(path)[0]).values()]
  const ledgers = people.map((paths) =>
    parseLedger(paths.map((path) => readFileSync(path, "utf8")).join("\n")),
  )
  const reports = ledgers.map(({ events }) => report(fold(events, { now: Date.parse("2027-01-01") })))

  expect(ledgers.map(({ skippedLines }) => skippedLines)).toEqual([0, 0, 0, 0])
  expect(sumBy(reports, ({ turns }) => turns)).toBe(1_428)
  expect(sumBy(reports, ({ deskMs }) => deskMs) / HOUR_MS / 141).toBeCloseTo(1, 1)
})
