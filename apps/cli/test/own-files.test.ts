import { existsSync, readdirSync, readFileSync } from "node:fs"
import { join, relative, sep } from "node:path"
import { expect, it } from "vitest"
import { daemonUser } from "../../../packages/daemon/test/running.ts"
import { filesUnder, root, tempDir, write } from "../../../test/support/files.ts"
import { newUser } from "../../../test/support/lull.ts"
import { footprintOf } from "../../vscode/src/footprint.ts"

const FOLDERS = ["bin", "run", "cache", "browsers", "editors", "installs"]
const THEIRS = [
  ...FOLDERS.flatMap((folder) => [`${folder}/notes.json`, `${folder}/more/notes.txt`]),
  ...["bin/tool.cjs", "bin/tool.v8", "run/marathon.log", "cache/imports.csv", "cache/import-plans/a"],
].sort()

const named = (folder, path) => relative(folder, path).replaceAll(sep, "/")
const workingFiles = (home) =>
  filesUnder(home)
    .map((path) => named(home, path))
    .filter((name) => FOLDERS.includes(name.split("/")[0]))
    .sort()
const work = [30, 20, 0].map((days) => ({
  type: "turn.started",
  at: Date.now() - days * 86_400_000 - 60_000,
  agent: "claude",
  session: `s${days}`,
}))

it("leaves a user's own files in its folders, through an install, an erasure and an uninstall", () => {
  const { home, json, store } = newUser()
  for (const name of THEIRS) write(join(home, name), "mine")
  store(work)
  json(["install", "claude"])
  json(["report"])
  json(["erase", "--all", "--yes"])
  expect(workingFiles(home)).toEqual(expect.arrayContaining(THEIRS))
  const { removed, notes } = json(["uninstall", "--all"])
  expect(workingFiles(home)).toEqual(THEIRS)
  expect(removed).toContain(join(home, "bin/lull.cjs"))
  expect(removed.filter((path) => FOLDERS.includes(named(home, path)))).toEqual([])
  expect(notes).toEqual([])
})

it("does not take a user's files for another editor, or for the command", () => {
  const { home, env } = newUser({ PATH: "" })
  for (const name of THEIRS) write(join(home, name), "mine")
  const footprint = footprintOf(home, "/extensions/lull", env)
  footprint.note()
  expect(footprint.isShared()).toBe(false)
})

it("removes every file that a day's use has made", async () => {
  const user = daemonUser({ continue: { claude: "breaks" } })
  const { home, folder, env, json, lull } = user
  user.store([...work, { type: "break.started", at: Date.now() - 1_000, seconds: 600 }])
  footprintOf(home, "/extensions/lull", env).note()
  write(join(folder, "idle-continue.json"), '{"log_enabled":true}')
  write(join(folder, ".claude/projects/a/s.jsonl"), "{}\n")
  const transcripts = tempDir()
  write(join(transcripts, "s.jsonl"), "{}\n")
  json(["install", "claude", "opencode"])
  json(["continue", "trust", "--yes"])
  json(["erase", "--agent", "claude", "--until", "2020-01-01", "--yes"])
  for (const args of [["import"], ["import", transcripts], ["report"], ["sql", "SELECT * FROM turns"]])
    lull(args)
  lull(["status", "--line"])
  lull(["hook", "claude", "Stop"], { input: JSON.stringify({ session_id: "s0", cwd: folder }) })
  user.startDaemon()
  for (const name of ["cache/glance.json.71.tmp", "run/import.takeover.lock", "run/daemon.log.old"])
    write(join(home, name), "")
  expect(workingFiles(home).join()).toMatch(/cache\/import-.*cache\/snapshots.*continue\.log.*\.claim/)

  json(["uninstall", "--all"])
  expect(readdirSync(home).filter((name) => FOLDERS.includes(name))).toEqual([])
})

const NAMES_A_WORKING_FILE = new RegExp(
  `home, ["\`](${FOLDERS.join("|")})\\b|\\b(writeCache|cachePath|derived(<\\w+>)?|tryLock|holding)\\(`,
  "g",
)

it("knows each place in the source that names a file there", () => {
  const sources = ["apps", "packages"]
    .flatMap((group) => readdirSync(join(root, group)).map((name) => join(root, group, name, "src")))
    .filter((folder) => existsSync(folder))
    .flatMap(filesUnder)
  const places = sources.flatMap((path) => {
    const count = readFileSync(path, "utf8").match(NAMES_A_WORKING_FILE)?.length
    return count ? `${named(root, path)} ${count}` : []
  })
  const advice =
    "If lull now writes a new file, add its name to packages/ledger/src/own-files.ts. Then run with -u."
  expect(places, advice).toMatchInlineSnapshot(`
    [
      "apps/cli/src/next/passed.ts 1",
      "apps/vscode/src/footprint.ts 3",
      "apps/vscode/src/http.ts 1",
      "packages/agents/src/continue/ask.ts 1",
      "packages/agents/src/continue/log.ts 1",
      "packages/agents/src/import/import.ts 3",
      "packages/agents/src/import/listing.ts 1",
      "packages/agents/src/install/command.ts 1",
      "packages/agents/src/install/launchers.ts 1",
      "packages/agents/src/install/runtime.ts 1",
      "packages/agents/src/live/notes.ts 3",
      "packages/agents/src/panes/go.ts 1",
      "packages/agents/src/panes/line-mark.ts 1",
      "packages/client/src/node/listing.ts 2",
      "packages/daemon/src/phone/certificate.ts 1",
      "packages/daemon/src/process/claim.ts 3",
      "packages/ledger/src/append/lock.ts 3",
      "packages/ledger/src/cache.ts 4",
      "packages/ledger/src/erase/caches.ts 3",
      "packages/ledger/src/erase/sweep.ts 1",
      "packages/ledger/src/lock.ts 2",
      "packages/ledger/src/settings/file.ts 1",
      "packages/ledger/src/store/snapshots.ts 2",
      "packages/operations/src/browsers.ts 1",
      "packages/operations/src/caller.ts 1",
      "packages/operations/src/channels/health.ts 1",
      "packages/operations/src/doctor/agents.ts 1",
      "packages/operations/src/doctor/daemon.ts 1",
      "packages/operations/src/doctor/store.ts 1",
      "packages/operations/src/path.ts 1",
      "packages/operations/src/uninstall-all.ts 1",
      "packages/sqlite/src/fetch.ts 1",
      "packages/sqlite/src/ledger-index.ts 1",
      "packages/sqlite/src/load.ts 1",
    ]
  `)
})
