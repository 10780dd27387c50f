import { readFileSync, renameSync, rmSync, utimesSync } from "node:fs"
import { join } from "node:path"
import { setTimeout } from "node:timers/promises"
import { DAY_MS, HOUR_MS } from "@lull/core/internal"
import { describe, expect, it } from "vitest"
import { textUnder, write } from "../../../test/support/files.ts"
import { copy, skewed, sync, working } from "../../../test/support/working.ts"

const YEAR_MS = 365 * DAY_MS
const SHOP = "/src/shop"
const [OFF, ON] = ["false", "true"].map((value) => ["config", "set", "enabled", value])

function withPast() {
  const user = working()
  const past = user.transcribe(SHOP, Date.now() - HOUR_MS)
  user.json(["report"])
  /** All turns, also those that are dated ahead, with every transcript read anew. */
  function all() {
    rmSync(join(user.home, "cache"), { recursive: true })
    return user.sessions("--at", new Date(Date.now() + 2 * YEAR_MS).toISOString())
  }
  return { ...user, past, all }
}

it("records at once after an erasure that was made a year ahead, and nothing returns", () => {
  const user = withPast()
  user.transcribe(SHOP, Date.now() + YEAR_MS - 60_000)
  expect(user.json(["erase", "--all", "--yes"], skewed(YEAR_MS)).turns).toBe(2)
  const since = [user.transcribe(SHOP, Date.now() - 60_000), user.prompt(SHOP)]
  expect(user.all()).toEqual(since)
  const nextYear = user.prompt(SHOP, skewed(YEAR_MS - 30_000))
  expect(user.all()).toEqual([...since, nextYear])
})

it("erases what was stamped ahead, and goes on recording", () => {
  const user = withPast()
  const ahead = [user.prompt(SHOP, skewed(YEAR_MS)), user.transcribe(SHOP, Date.now() + YEAR_MS)]
  expect(user.json(["erase", "--all", "--yes"]).turns).toBe(3)
  const since = user.prompt(SHOP)
  expect(user.all()).toEqual([since])
  expect(ahead.filter((chat) => textUnder(join(user.home, "ledger")).includes(`"${chat}"`))).toEqual([])
})

it("erases all of the work that a clock has stepped back into, and goes on recording", () => {
  const [user, back] = [withPast(), skewed(-5 * 60_000)]
  for (let seconds = 330; seconds > 0; seconds -= 30) user.transcribe(SHOP, Date.now() - seconds * 1_000)
  expect(user.json(["erase", "--all", "--yes"], back).turns).toBe(12)
  const since = user.prompt(SHOP, back)
  expect(user.all()).toEqual([since])
})

it.each([
  ["its own", 1],
  ["the other's", 0],
])(
  "keeps what a machine did before it heard of an erasure of %s events that were dated ahead",
  (_, index) => {
    const [desk, laptop] = [working(), working()]
    for (const user of [desk, laptop]) user.prompt(SHOP)
    for (const minutes of [120, 121]) [desk, laptop][index].prompt(SHOP, skewed(minutes * 60_000))
    sync(desk, laptop)
    expect(desk.json(["erase", "--all", "--yes"]).turns).toBe(4)
    // A machine cannot tell its new events from its own that were erased between the same dates.
    const minutesLater = index === 1 ? [60] : [60, 120.5]
    const unheard = minutesLater.map((minutes) => laptop.prompt(SHOP, skewed(minutes * 60_000)))
    sync(desk, laptop)
    const turns = laptop.json(["turns", "--period=all"], skewed(3 * HOUR_MS))
    expect(turns.map(({ session }) => session)).toEqual(unheard)
  },
)

it("erases on another machine all that a clock behind was shown, though one event lies a year ahead", () => {
  const [desk, laptop] = [working(), working()]
  desk.prompt(SHOP)
  for (const ms of [-HOUR_MS, YEAR_MS]) laptop.prompt(SHOP, skewed(ms))
  sync(desk, laptop)
  expect(desk.json(["erase", "--all", "--yes"], skewed(-3 * HOUR_MS)).turns).toBe(3)
  sync(desk, laptop)
  const since = laptop.prompt(SHOP)
  expect(laptop.sessions("--at", new Date(Date.now() + 2 * YEAR_MS).toISOString())).toEqual([since])
})

it("moves by an export what hooks recorded ahead, though a pause has put its transcript in doubt", () => {
  const [user, heir] = [withPast(), working()]
  const ahead = user.prompt(SHOP, skewed(YEAR_MS))
  user.transcribe(SHOP, Date.now() + YEAR_MS - 5_000, { sessionId: ahead })
  user.transcribe(SHOP, Date.now() + YEAR_MS + 5_000, { sessionId: ahead })
  user.json(["pause"])
  user.json(["resume"])
  heir.json([
    "import",
    write(join(heir.folder, "export.json"), JSON.stringify(user.json(["export", "events"]))),
  ])
  expect(heir.sessions("--at", new Date(Date.now() + 2 * YEAR_MS).toISOString())).toEqual([user.past, ahead])
})

it("moves by an export what was stored before a pause that a clock behind has laid over it", () => {
  const [user, heir] = [withPast(), working()]
  user.json(["pause"], skewed(-3 * HOUR_MS))
  user.prompt(SHOP)
  heir.json(["import", write(join(heir.folder, "export.json"), user.lull(["export", "events"]).stdout)])
  expect([user.sessions(), heir.sessions()]).toEqual([[user.past], [user.past]])
})

it("keeps out what was erased when the clock steps back, and the history then moves by an export", () => {
  const [user, heir, back] = [withPast(), working(), skewed(-3 * HOUR_MS)]
  user.json(["erase", "--all", "--yes"])
  const since = user.prompt(SHOP, back)
  const file = write(join(heir.folder, "export.json"), JSON.stringify(user.json(["export", "events"], back)))
  copy(user, heir, [".claude"])
  heir.json(["import", file], back)
  heir.json(["report"], back)
  expect(heir.sessions()).toEqual([since])
})

it("keeps out an excluded folder when the clock steps back, and the history then moves by an export", () => {
  const [user, heir, back] = [withPast(), working(), skewed(-3 * HOUR_MS)]
  for (const hours of [2, 4]) user.transcribe("/src/acme", Date.now() - hours * HOUR_MS)
  user.json(["config", "set", "excludePaths", "/src/acme"])
  const file = write(join(heir.folder, "export.json"), JSON.stringify(user.json(["export", "events"], back)))
  copy(user, heir, [".claude"])
  heir.json(["import", file], back)
  heir.json(["report"], back)
  expect(heir.sessions()).toEqual([user.past])
})

it("lets nothing expire by a clock that has jumped ten years", () => {
  const user = withPast()
  user.json(["config", "set", "retention.intervalsDays", "30"])
  for (const _twice of [1, 2]) {
    user.prompt(SHOP, skewed(10 * YEAR_MS))
    user.json(["report"], skewed(10 * YEAR_MS))
  }
  expect(user.sessions()).toEqual([user.past])
})

it("believes a long absence on the third day of work", () => {
  const user = withPast()
  user.json(["config", "set", "retention.intervalsDays", "30"])
  const isKept = [60, 61, 62].map((days) => {
    user.prompt(SHOP, skewed(days * DAY_MS))
    user.json(["report"], skewed(days * DAY_MS))
    const turns = user.json(["turns", "--period=all"], skewed(days * DAY_MS))
    return turns.some(({ session }) => session === user.past)
  })
  expect(isKept).toEqual([true, true, false])
})

it("holds a pause that was made a year ahead from that moment, until the resume and no longer", () => {
  const user = withPast()
  user.json(["pause"], skewed(YEAR_MS))
  user.transcribe(SHOP)
  expect(user.json(["resume"])).toEqual({ wasPaused: true, paused: null })
  const since = [user.prompt(SHOP), user.prompt(SHOP, skewed(YEAR_MS + HOUR_MS))]
  expect(user.all()).toEqual([user.past, ...since])
})

it("holds a pause when the clock steps back, and hides nothing that was stored", () => {
  const [user, back] = [withPast(), skewed(-3 * HOUR_MS)]
  user.json(["pause", "30m"])
  user.prompt(SHOP, back)
  user.transcribe(SHOP, Date.now() - 3 * HOUR_MS)
  const { until } = user.json(["status"], back).paused
  expect(Math.round((until - Date.now()) / 60_000)).toBe(-150)
  expect(user.all()).toEqual([user.past])
})

it("keeps out the work of a pause in which the clock jumped ahead and back", () => {
  const user = withPast()
  user.json(["pause"])
  user.transcribe(SHOP, Date.now() + YEAR_MS)
  user.json(["resume"])
  user.json(["report"], skewed(YEAR_MS + HOUR_MS))
  expect(user.all()).toEqual([user.past])
})

it("ends a pause that was resumed a year ahead", () => {
  const user = withPast()
  user.json(["pause"])
  user.transcribe(SHOP)
  user.json(["resume"], skewed(YEAR_MS))
  const since = [user.transcribe(SHOP), user.prompt(SHOP)]
  expect(user.all()).toEqual([user.past, ...since])
})

it("hides no history behind a pause that was made years back", () => {
  const user = withPast()
  user.json(["pause"], skewed(-5 * YEAR_MS))
  user.prompt(SHOP)
  user.json(["resume"])
  expect(user.all()).toEqual([user.past])
})

it("loses nothing to a report that is an hour behind, long after a pause", () => {
  const user = withPast()
  user.json(["pause", "30m"], skewed(-100 * DAY_MS))
  user.transcribe(SHOP, Date.now() - 2 * HOUR_MS, { sessionId: user.past })
  user.json(["report"])
  const fresh = user.transcribe(SHOP, Date.now() - 600_000)
  user.json(["report"], skewed(-HOUR_MS))
  expect(user.sessions().at(-1)).toBe(fresh)
})

it("puts a pause back where it was, once a clock that was behind is right again", () => {
  const user = withPast()
  const unread = user.transcribe(SHOP, Date.now() - 5 * HOUR_MS)
  user.json(["pause"])
  user.prompt(SHOP, skewed(-DAY_MS))
  user.transcribe(SHOP, Date.now() - DAY_MS - 50)
  user.transcribe(SHOP)
  user.json(["resume"])
  expect(user.all()).toEqual([unread, user.past])
})

it("keeps a pause that is over, through a hook that is behind", () => {
  const user = withPast()
  user.json(["pause", "5m"], skewed(-600_000))
  user.transcribe(SHOP, Date.now() - 500_000)
  user.prompt(SHOP, skewed(-DAY_MS))
  expect(user.all()).toEqual([user.past])
})

it("lets nothing expire by a limit that was set ten years ahead", () => {
  const user = withPast()
  user.json(["config", "set", "retention.intervalsDays", "30"], skewed(10 * YEAR_MS))
  user.json(["report"], skewed(10 * YEAR_MS))
  expect(user.sessions()).toEqual([user.past])
})

it("keeps out an excluded folder's work when the glob is taken away under a clock that is behind", () => {
  const user = withPast()
  user.json(["config", "set", "excludePaths", "/src/acme"])
  user.transcribe("/src/acme")
  user.json(["config", "unset", "excludePaths"], skewed(-3 * HOUR_MS))
  expect(user.all()).toEqual([user.past])
})

it("keeps out an excluded folder's past when the clock steps back after the glob was taken away", () => {
  const user = withPast()
  user.transcribe("/src/acme", Date.now() - 600_000)
  user.json(["config", "set", "excludePaths", "/src/acme"])
  user.json(["config", "unset", "excludePaths"])
  user.json(["status"], skewed(-3 * HOUR_MS))
  expect(user.all()).toEqual([user.past])
})

it("keeps out work that is dated ahead in a pause, though the last import was further ahead", () => {
  const user = withPast()
  user.transcribe(SHOP, Date.now() - 600_000, { sessionId: user.past })
  user.json(OFF, skewed(10 * YEAR_MS))
  user.json(["status"])
  user.transcribe(SHOP, Date.now() + YEAR_MS)
  user.json(ON)
  expect(user.all()).toEqual([user.past, user.past])
})

it.each([
  ["before", ["pause"], ["resume"], -3 * HOUR_MS],
  ["after", ["pause"], ["resume"], 0],
  ["before", OFF, ON, -3 * HOUR_MS],
  ["after", OFF, ON, 0],
])("keeps earlier work that no report had seen, when the clock steps back %s %j", (_, begin, end, skewMs) => {
  const user = withPast()
  const before = user.transcribe(SHOP, Date.now() - 60_000)
  user.json(begin, skewed(skewMs))
  user.json(end, skewed(-3 * HOUR_MS))
  expect(user.all()).toEqual([user.past, before])
})

// Files are dated by the real clock. So here that is the one which is behind, and lull runs only while it is right.
describe("a clock that is set back and put right while lull does not run", () => {
  const right = (minutes) => skewed(3 * HOUR_MS + minutes * 60_000)
  const sessions = (user) => user.json(["turns", "--period=all"], right(10)).map(({ session }) => session)

  it.each([
    [["pause"], ["resume"]],
    [["pause", "5m"], ["report"]],
  ])("lets in no work that was done after %j", (begin, end) => {
    const user = withPast()
    user.json(begin, right(0))
    for (const chat of [{ sessionId: user.past }, {}]) user.transcribe(SHOP, Date.now() - 1_000, chat)
    user.json(end, right(6))
    const since = user.transcribe(SHOP, Date.now() + 3 * HOUR_MS + 8 * 60_000)
    rmSync(join(user.home, "cache"), { recursive: true })
    expect(sessions(user)).toEqual([user.past, since])
  })

  /** A turn by the right clock, which also dates the file. */
  function goOn(user, sessionId, minutes) {
    const at = Date.now() + 3 * HOUR_MS + minutes * 60_000
    user.transcribe(SHOP, at, { sessionId })
    utimesSync(join(user.folder, ".claude/projects/p", `${sessionId}.jsonl`), at / 1_000, at / 1_000)
  }

  it.each([
    ["a new chat", undefined],
    ["a chat that last worked hours after that date", 2 * HOUR_MS],
    ["a chat that last worked just after that date", 30 * 60_000],
  ])("lets in no paused work of %s that goes on afterwards", (_, lastWorkedMs) => {
    const user = working()
    const before = lastWorkedMs ? [user.transcribe(SHOP, Date.now() + lastWorkedMs)] : []
    user.transcribe(SHOP, Date.now() - 2 * HOUR_MS, { sessionId: "other" })
    user.json(["pause"], right(0))
    const chat = user.transcribe(SHOP, Date.now() - 1_000, { sessionId: before[0] })
    goOn(user, chat, 2)
    user.json(["resume"], right(6))
    goOn(user, chat, 8)
    rmSync(join(user.home, "cache"), { recursive: true })
    expect(sessions(user)).toEqual(["other", ...before, chat])
  })

  it("loses none of a chat that came after an erasure and goes on afterwards", () => {
    const user = withPast()
    user.json(["erase", "--all", "--yes"], right(0))
    const chat = user.transcribe(SHOP, Date.now() - 1_000)
    for (const each of [chat, user.past]) goOn(user, each, 2)
    expect(sessions(user).sort()).toEqual([user.past, chat, chat].sort())
  })

  it("lets in no work that was done while recording was off", () => {
    const user = withPast()
    function enable(enabled, minutes) {
      const savedAt = new Date(Date.now() + 3 * HOUR_MS + minutes * 60_000)
      utimesSync(write(join(user.home, "config.json"), JSON.stringify({ enabled })), savedAt, savedAt)
      user.json(["report"], right(minutes))
    }
    enable(false, 0)
    user.transcribe(SHOP, Date.now() - 1_000)
    enable(true, 6)
    const since = user.transcribe(SHOP, Date.now() + 3 * HOUR_MS + 8 * 60_000)
    expect(sessions(user)).toEqual([user.past, since])
  })

  it("loses none of the earlier work of those hours to an export", () => {
    const [user, heir] = [withPast(), working()]
    const before = user.prompt(SHOP)
    user.json(["pause"], right(0))
    user.transcribe(SHOP, Date.now() - 1_000)
    user.json(["resume"], right(6))
    const events = JSON.stringify(user.json(["export", "events"], right(7)))
    copy(user, heir, [".claude"])
    heir.json(["import", write(join(heir.folder, "export.json"), events)], right(8))
    expect(sessions(heir)).toEqual([user.past, before])
  })

  it("loses no chat that came after an erasure, and nothing returns", () => {
    const user = withPast()
    user.json(["erase", "--all", "--yes"], right(0))
    const since = user.transcribe(SHOP, Date.now() - 1_000)
    expect(sessions(user)).toEqual([since])
  })
})

it("takes no old transcript that is restored or moved in for a sign of a wrong clock", async () => {
  const user = withPast()
  const [projects, aside] = [join(user.folder, ".claude/projects"), join(user.folder, "aside")]
  const file = join(projects, "p", `${user.transcribe(SHOP, Date.now() - 2 * HOUR_MS)}.jsonl`)
  renameSync(join(projects, "p"), aside)
  // Longer than two clocks may differ by.
  await setTimeout(6_000)
  user.json(["erase", "--all", "--yes"])
  renameSync(aside, join(projects, "p"))
  utimesSync(file, 1e9, 1e9)
  expect(user.json(["turns", "--period=all"])).toEqual([])
  expect(textUnder(join(user.home, "ledger"))).not.toContain("erasure.lifted")
})

describe("under a right clock, a chat that comes from elsewhere and then goes on", () => {
  const later = skewed(2 * HOUR_MS)
  const chatFile = (user, folder, chat) => join(user.folder, ".claude/projects", folder, `${chat}.jsonl`)

  it("loses none of its past to a pause, if it is moved in or copied over its shorter self", async () => {
    const [user, desk] = [working(), working()]
    const copied = desk.transcribe(SHOP, Date.now() - 6 * HOUR_MS)
    copy(desk, user, [".claude"])
    desk.transcribe(SHOP, Date.now() - 5 * HOUR_MS, { sessionId: copied })
    const moved = desk.transcribe(SHOP, Date.now() - 4 * HOUR_MS)
    await setTimeout(6_000)
    user.json(["pause", "1m"])
    for (const sessionId of [copied, moved]) desk.transcribe(SHOP, Date.now() + HOUR_MS, { sessionId })
    write(chatFile(user, "p", copied), readFileSync(chatFile(desk, "p", copied)))
    renameSync(chatFile(desk, "p", moved), chatFile(user, "p", moved))
    const turns = user.json(["turns", "--period=all"], later)
    expect(turns.map(({ session }) => session).sort()).toEqual([copied, copied, copied, moved, moved].sort())
  })

  it("brings back nothing erased, if its folder is renamed", async () => {
    const user = withPast()
    await setTimeout(6_000)
    user.json(["erase", "--all", "--yes"])
    user.transcribe(SHOP, Date.now() + HOUR_MS, { sessionId: user.past })
    renameSync(join(chatFile(user, "p", user.past), ".."), join(chatFile(user, "q", user.past), ".."))
    expect(user.json(["turns", "--period=all"], later)).toHaveLength(1)
    expect(textUnder(join(user.home, "ledger"))).not.toContain("erasure.lifted")
  })
})
