import { cpSync, readdirSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { expect, it } from "vitest"
import { MINUTE_MS, parseLedger } from "../packages/core/src/internal.ts"
import { LullEvent } from "../packages/core/src/schema/events.ts"
import { filesUnder, root } from "./support/files.ts"
import { newUser } from "./support/lull.ts"

const folder = join(root, "fixtures/home-v1")
const expected = (name) => JSON.parse(readFileSync(join(folder, "expected", name), "utf8"))

/** Types that came after the first release. */
const LATER = [
  "agent.busied",
  "turn.prompted",
  "turn.continued",
  "notice.pushed",
  "notice.failed",
  "chat.visited",
  "chat.dismissed",
  "chat.muted",
  "git.committed",
  "chat.unmuted",
  "break.restored",
  "tokens.used",
]

it("has an event of every type of its time, and none that is refused", () => {
  const days = filesUnder(join(folder, "home/ledger")).filter((path) => /events-[\d-]+\.jsonl$/.test(path))
  const text = days.map((path) => readFileSync(path, "utf8")).join("")
  const { events } = parseLedger(text)
  const types = LullEvent.members.flatMap(({ fields }) => fields.type.literals)
  expect(new Set([...events.map(({ type }) => type), ...LATER])).toEqual(new Set(types))
  expect(events).toHaveLength(text.trim().split("\n").length)
})

it("expects what the table in its README adds up to", () => {
  expect(expected("report.json").prints).toMatchObject({
    turns: 4,
    agentWorkedMs: 17.5 * MINUTE_MS,
    waitedMs: 1.5 * MINUTE_MS,
    projects: [
      { name: "shop", turns: 2 },
      { name: "blog", turns: 2 },
    ],
  })
})

it("expects the break and the ratings that its ledger holds", () => {
  expect(expected("breaks.json").prints).toMatchObject([{ category: "breathing", moved_ms: MINUTE_MS }])
  const workload = (50 + 5 + 30 + 20 + 45 + 10) / 6
  expect(expected("validate.json").prints.latest.map(({ value }) => value)).toEqual([3.5, workload, 3])
})

it.for(readdirSync(join(folder, "expected")))("gives %s as it did when it was frozen", (name) => {
  const { home, json } = newUser({ TZ: "Asia/Tokyo" })
  cpSync(join(folder, "home"), home, { recursive: true })
  const { command, prints } = expected(name)
  expect(json(command.split(" "))).toMatchObject(prints)
})
