import { appendFileSync, symlinkSync, truncateSync } from "node:fs"
import { join } from "node:path"
import { HOUR_MS } from "@lull/core/internal"
import { beginPause, readExclusions } from "@lull/ledger/internal"
import { expect, it } from "vitest"
import { tempDir, write } from "../../../test/support/files.ts"
import { homeAt } from "../../../test/support/system.ts"
import { noticeClockSteps } from "../src/import/clock-steps.ts"
import { findInUsualPlaces } from "../src/import/find.ts"

/** Whether a clock is taken to have been behind, if `change` follows a listing. lull's clock is an hour ahead of the files'. */
function seesStep(change, asFound = (found) => found) {
  const folder = tempDir()
  const [home, env, now] = [join(folder, ".lull"), homeAt(folder), Date.now() + HOUR_MS]
  const chat = write(join(folder, ".claude/projects/p/a.jsonl"), "{}\n")
  write(join(folder, ".local/share/opencode/opencode.db"), "tables")
  const log = write(join(folder, ".local/share/opencode/opencode.db-wal"), "changes")
  beginPause(home, { at: now, cause: "command" }, now)
  noticeClockSteps(home, env, now, asFound(findInUsualPlaces(env), chat))
  change({ chat, log })
  noticeClockSteps(home, env, now + 60_000)
  return readExclusions(home).givenBack.length > 0
}

it("sees a step of the clock in a transcript that grew behind the listing", () => {
  expect([seesStep(() => {}), seesStep(({ chat }) => appendFileSync(chat, "{}\n"))]).toEqual([false, true])
})

it("sees none in a folder that could not be read at the listing", () => {
  const unread = (_, chat) => ({ files: [], problems: [{ path: join(chat, ".."), reason: "EIO" }] })
  expect(seesStep(() => {}, unread)).toBe(false)
})

it("sees none in a database whose log was emptied, or behind a new link", () => {
  expect(seesStep(({ log }) => truncateSync(log))).toBe(false)
  const elsewhere = join(write(join(tempDir(), "old.jsonl"), "{}\n"), "..")
  expect(seesStep(({ chat }) => symlinkSync(elsewhere, join(chat, "../more"), "junction"))).toBe(false)
})
