import { appendFileSync, symlinkSync, truncateSync, utimesSync } from "node:fs"
import { join } from "node:path"
import { setTimeout } from "node:timers/promises"
import { DAY_MS, HOUR_MS } from "@lull/core/internal"
import { beginPause, readExclusions } from "@lull/ledger/internal"
import { describe, expect, it } from "vitest"
import { jsonLines, tempDir, write } from "../../../test/support/files.ts"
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
  change({ chat, log, lookAhead: () => noticeClockSteps(home, env, now + DAY_MS) })
  noticeClockSteps(home, env, now + 60_000)
  return readExclusions(home).givenBack.length > 0
}

it("sees a step of the clock in a transcript that grew behind the listing", () => {
  expect([seesStep(() => {}), seesStep(({ chat }) => appendFileSync(chat, "{}\n"))]).toEqual([false, true])
})

it("sees one after a listing that was made with the clock ahead", () => {
  const grow = ({ chat, lookAhead }) => [lookAhead(), appendFileSync(chat, "{}\n")]
  expect([seesStep(({ lookAhead }) => lookAhead()), seesStep(grow)]).toEqual([false, true])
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

describe("a transcript that is written after the listing", () => {
  const records = (times) => jsonLines(times.map((at) => ({ timestamp: new Date(at).toISOString() })))

  /** Pauses and lists one chat at `now`. It gives the chat, and a look two minutes later that tells of the spans in doubt. */
  function pausedAt(now) {
    const folder = tempDir()
    const [home, env] = [join(folder, ".lull"), homeAt(folder)]
    const chat = write(join(folder, ".claude/projects/p/a.jsonl"), records([now - 30_000]))
    beginPause(home, { at: now, cause: "command" }, now)
    noticeClockSteps(home, env, now)
    function look(...written) {
      for (const path of written) utimesSync(path, now / 1_000 + 60, now / 1_000 + 60)
      noticeClockSteps(home, env, now + 120_000)
      return readExclusions(home).givenBack.map(({ from }) => from - now)
    }
    return { chat, look }
  }

  it.each([
    ["records that run back to before it", [-50_000, -45_000, 60_000], [-50_000]],
    ["records that do so after a later one", [1_000, -20_000, 60_000], [-20_000]],
    ["earlier records in their order, as a copy has", [-20_000, -15_000, 60_000], []],
    ["a record that it had, told again", [1_000, -30_000, 60_000], []],
    ["more of the past than could have been done since", [-DAY_MS, -50_000, 60_000], []],
  ])("is judged by what it gained: %s", (_, gained, doubted) => {
    const now = Date.now() + HOUR_MS
    const { chat, look } = pausedAt(now)
    appendFileSync(chat, records(gained.map((ms) => now + ms)))
    expect(look(chat)).toEqual(doubted)
  })

  it.each([
    ["a copy", [-20_000, 60_000]],
    ["a fork", [1_000, -20_000, 60_000]],
  ])("and was made after it, as %s is, shows no step", (_, times) => {
    const now = Date.now()
    const { chat, look } = pausedAt(now)
    const made = write(join(chat, "../b.jsonl"), records(times.map((ms) => now + ms)))
    expect(look(made)).toEqual([])
  })
})

it("sees a step in one chat, though a later one has touched its folder", async () => {
  const folder = tempDir()
  const [home, env] = [join(folder, ".lull"), homeAt(folder)]
  const chat = write(join(folder, ".claude/projects/p/a.jsonl"), "{}\n")
  const listed = findInUsualPlaces(env)
  appendFileSync(chat, "{}\n")
  // Just further ahead than two clocks may differ by.
  const now = Date.now() + 5_050
  beginPause(home, { at: now, cause: "command" }, now)
  noticeClockSteps(home, env, now, listed)
  await setTimeout(200)
  write(join(chat, "../b.jsonl"), "{}\n")
  noticeClockSteps(home, env, now + 60_000)
  expect(readExclusions(home).givenBack).toHaveLength(1)
})

it("sees one in an agent's first chat, but none in old chats that a new link brings", () => {
  const [inHome, rollout] = [(chat, path) => join(chat, "../../../..", path), "sessions/rollout-a.jsonl"]
  expect(seesStep(({ chat }) => write(inHome(chat, `.codex/${rollout}`), "{}\n"))).toBe(true)
  function link({ chat }) {
    write(inHome(chat, `dotfiles/${rollout}`), "{}\n")
    symlinkSync(inHome(chat, "dotfiles"), inHome(chat, ".codex"), "junction")
  }
  expect(seesStep(link)).toBe(false)
})
