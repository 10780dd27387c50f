import { readdirSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { expect, it } from "vitest"
import { root } from "../../../test/support/files.ts"
import { fold, parseLedger, report } from "../src/index.ts"

const folder = join(root, "fixtures")
const read = (name) => readFileSync(join(folder, name), "utf8")

it.for(readdirSync(folder).filter((name) => name.endsWith(".jsonl")))(
  "%s gives its expected figures",
  (name) => {
    const { why, ...expected } = JSON.parse(read(name.replace(/\.jsonl$/, ".expected.json")))
    const { events, skippedLines } = parseLedger(read(name))
    const figures = report(fold(events, { now: Date.parse("2027-01-01") }))
    expect({ skippedLines, report: figures }, why.join(" ")).toMatchObject(expected)
  },
)
