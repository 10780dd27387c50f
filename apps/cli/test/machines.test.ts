import { cpSync, existsSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { defaultSettings } from "@lull/core"
import { glance } from "@lull/ledger/glance"
import { expect, it } from "vitest"
import { claude, codex, gemini } from "../../../packages/agents/test/support.ts"
import { act, at, turn } from "../../../packages/core/test/given.ts"
import { filesUnder, jsonLines, tempDir, write } from "../../../test/support/files.ts"
import { newUser } from "../../../test/support/lull.ts"

const ALL = ["report", "--period", "all"]
const DAY = "events-2026-01-05"

function sync(from, to) {
  for (const folder of ["ledger", "names"].filter((each) => existsSync(join(from.home, each))))
    cpSync(join(from.home, folder), join(to.home, folder), { recursive: true })
}

function twoMachines() {
  const user = newUser()
  write(join(user.home, "machine"), "desk\n")
  user.store(turn(0, 5, { project: "d1" }), "desk")
  user.store([...turn(10, 12, { project: "l1" }), ...turn(20, 21, { project: "l2" })], "lap")
  const paths = { "desk/d1": "/home/me/shop", "lap/l1": "C:\\code\\shop", "lap/l2": "C:\\code\\blog" }
  for (const [id, path] of Object.entries(paths)) write(join(user.home, "names", id), `${path}\n`)
  return user
}

it("reports on all machines, or on one by its id, its name or as this", () => {
  const { json, lull } = twoMachines()
  expect(json(["machines", "--name", "Big desk"])).toEqual([
    { id: "desk", name: "Big desk", isThis: true, since: "2026-01-05", until: "2026-01-05" },
    { id: "lap", name: null, isThis: false, since: "2026-01-05", until: "2026-01-05" },
  ])
  const turnsOn = (machine) => json([...ALL, "--machine", machine]).turns
  expect([json(ALL).turns, ...["lap", "this", "big desk"].map(turnsOn), json(ALL).turns]).toEqual([
    3, 2, 1, 1, 3,
  ])
  expect(json(["turns", "--period", "all", "--machine", "lap"])).toHaveLength(2)
  expect(lull(["replay", "--machine", "box"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("desk (Big desk), lap"),
  })
})

it("shows a project of two machines as one row, and keeps one machine's namesakes apart", () => {
  const { json, home } = twoMachines()
  const rows = (...more) => json([...ALL, ...more]).projects.map(({ name, turns }) => `${name} ${turns}`)
  expect([rows(), rows("--project", "/home/me/shop")]).toEqual([["shop 2", "blog 1"], ["shop 2"]])
  write(join(home, "names/lap/l2"), "D:\\code\\shop\n")
  expect(rows()).toEqual(["home/me/shop 1", "C:/code/shop 1", "D:/code/shop 1"])
})

it("counts nothing twice for a sync tool's copies, whole or half, of lines with and without ids", () => {
  const { json, home, store } = newUser()
  const events = [...turn(0, 5), act(1), act(1), act(2, { id: "x" }), ...turn(10, 11), act(30)]
  const pause = jsonLines([{ type: "recording.paused", at: at(9), cause: "command", until: at(12) }])
  store(events)
  const folder = join(home, "ledger/desk")
  write(join(folder, "exclusions.jsonl"), pause)
  const [before, present] = [json(ALL), glance(home, defaultSettings, at(31))]
  expect(before).toMatchObject({ turns: 1, counters: { read: 4 } })

  const text = jsonLines(events)
  for (const name of [
    `${DAY}.sync-conflict-20260105-101500-ABCDEFG.jsonl`,
    `${DAY} (conflicted copy 2026-01-05).jsonl`,
    `${DAY}.jsonl~`,
    `.syncthing.${DAY}.jsonl.tmp`,
    `~syncthing~${DAY}.jsonl.tmp`,
    `.${DAY}.jsonl.Xa81Qz`,
    `.rsync-partial/${DAY}.jsonl`,
    `../.stversions/desk/${DAY}~20260105-101500.jsonl`,
    "../.DS_Store",
  ])
    write(join(folder, name), text)
  write(join(folder, `${DAY}.jsonl`), text.slice(0, 200))
  write(join(folder, "exclusions.sync-conflict-20260105-101500-ABCDEFG.jsonl"), pause)
  write(join(folder, "exclusions (conflicted copy).jsonl"), pause)
  write(join(folder, "exclusions.jsonl"), "")
  expect(json(ALL)).toEqual({ ...before, skippedLines: 1 })
  expect(glance(home, defaultSettings, at(31))).toEqual(present)
})

it("counts transcripts once that two machines imported, each with its own key", () => {
  const [folder, chat] = [tempDir(), claude()]
  const edit = chat.tool(2, 3, "Edit", { file_path: "a.ts", old_string: "a", new_string: "b" })
  write(join(folder, "a.jsonl"), jsonLines([chat.prompt(0), ...edit, chat.reply(9), chat.duration(9, 9)]))
  write(join(folder, "b.jsonl"), jsonLines([codex.meta(20, "c"), ...codex.turn("t", 20, 40)]))
  write(join(folder, "c.jsonl"), jsonLines([gemini.header(), gemini.prompt(50), gemini.reply(60)]))
  const [one, other] = [newUser(), newUser()]
  for (const user of [one, other]) user.json(["import", folder])
  const figures = () => {
    const { projects, ...rest } = one.json(ALL)
    return { ...rest, projects: projects.map(({ project: _, name: __, ...share }) => share) }
  }
  const alone = figures()
  expect(alone.agents).toHaveLength(3)
  sync(other, one)
  expect(new Set([one, other].map(({ home }) => readFileSync(join(home, "key"), "utf8"))).size).toBe(2)
  expect(filesUnder(join(one.home, "ledger")).length).toBeGreaterThan(
    filesUnder(join(other.home, "ledger")).length,
  )
  expect(figures()).toEqual(alone)
})
