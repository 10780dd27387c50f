// The small files that lull writes for itself. The samples are what its own writers leave in a folder.

import assert from "node:assert/strict"
import { readdirSync, readFileSync, rmSync } from "node:fs"
import { homedir } from "node:os"
import { join } from "node:path"
import { AGENTS, changeHooks, installRuntime, runtimeFault, tracesOf } from "@lull/agents/internal"
import { DAY_MS, defaultSettings, report } from "@lull/core/internal"
import { simulate } from "@lull/core/internal/testing"
import { appendEvents, namesIn } from "@lull/ledger/append"
import { footprintOf } from "../../apps/vscode/src/footprint.ts"
import { listingPath, readListing } from "../../packages/client/src/node/listing.ts"
import { appendExclusions } from "../../packages/ledger/src/append/exclusions.ts"
import { tryLock } from "../../packages/ledger/src/append/lock.ts"
import { pathOf } from "../../packages/ledger/src/append/notes.ts"
import { needsSweep, sweep } from "../../packages/ledger/src/erase/sweep.ts"
import { machinesIn, nameMachine } from "../../packages/ledger/src/machines.ts"
import { glance } from "../../packages/ledger/src/present/present.ts"
import { readHistory } from "../../packages/ledger/src/store/history.ts"
import { addBrowser, browserWith, listBrowsers } from "../../packages/operations/src/browsers.ts"
import { callerOf } from "../../packages/operations/src/caller.ts"
import { filesUnder, write } from "../../test/support/files.ts"
import { claudeTranscript } from "../transcripts.js"
import { importOf } from "./agents.js"

/**
 * `furnish(home, user)` has the files written, and gives each path with its reader. The folder lasts, since
 * caches hold only for the very files that they were made from, and is put back as it was after each input.
 */
function filesOf(furnish) {
  const [readers, saved] = [new Map(), new Map()]
  let user
  return {
    samples: [],
    async prepare(folder) {
      user = folder
      const found = await furnish(join(user, "lull"), user)
      for (const path of filesUnder(user)) saved.set(path, readFileSync(path))
      for (const [path, read] of found) readers.set(saved.get(path), { path, read })
      this.samples = [...readers.keys()]
    },
    async read(bytes, _, sample) {
      const { path, read } = readers.get(sample)
      write(path, bytes)
      try {
        return await read(path)
      } finally {
        const same = filesUnder(user).filter(
          (each) => saved.get(each)?.equals(readFileSync(each)) || rmSync(each),
        )
        for (const [each, content] of saved) if (!same.includes(each)) write(each, content)
      }
    },
  }
}

const unless = (isRead) => (isRead ? undefined : "passed over")
const each = (folder, read) =>
  filesUnder(folder)
    .sort()
    .map((path) => [path, read])
const SIGN = { type: "user.acted", at: Date.UTC(2026, 2, 2), surface: "terminal" }

async function notes(home, user) {
  const caller = callerOf({ env: { LULL_HOME: home } })
  const { project } = namesIn(home).place("/nowhere/app")
  const footprint = footprintOf(home, join(user, "extensions/lull"), { HOME: user })
  const token = addBrowser(caller)
  nameMachine(home, "desk")
  footprint.note()
  tryLock(home, "import")
  // A claim is the same text, with the same reader. Nothing is sent to a port that was changed.
  write(listingPath(home), JSON.stringify({ pid: 4_000, port: 40_000, token, version: "1.0.0" }))
  function record() {
    namesIn(home).place("/nowhere/app")
    appendEvents(home, [SIGN])
    assert.ok(
      machinesIn(home).find(({ isThis }) => isThis).since,
      "the event is not in this machine's folder",
    )
  }
  return [
    [join(home, "machine"), record],
    [join(home, "key"), record],
    [listingPath(home), (path) => unless(readListing(path))],
    [join(home, "run/import.lock"), () => unless(!tryLock(home, "import"))],
    ...each(join(home, "names"), () => unless(pathOf(home, project) && machinesIn(home)[0].name)),
    ...each(join(home, "editors"), () => unless(!footprint.isShared())),
    ...each(join(home, "browsers"), () => unless(listBrowsers(caller) && browserWith(caller, token)?.id)),
  ]
}

/** Traces are only listed: a changed path could name a folder of someone else's. */
function installs(home, user) {
  const env = { HOME: user }
  const agents = AGENTS.filter(({ install }) => !install.isPlugin)
  const set = (profile) => agents.map((agent) => changeHooks(agent, { home, env, profile, statusLine: true }))
  write(join(user, ".claude/settings.json"), '{ "hooks": { }, "statusLine": { "command": "echo \\u00e9" } }')
  write(join(user, ".gemini/settings.json"), "// mine\n")
  set("timer")
  installRuntime(home, { folder: join(homedir(), "dist"), version: "1.0.0" })
  const [manifest] = readdirSync(join(home, "bin")).filter((name) => name.endsWith(".json"))
  function uninstall() {
    tracesOf(home)
    return set(null).find(({ fault }) => fault)?.fault
  }
  return [
    ...each(join(home, "installs"), uninstall),
    [join(home, "bin", manifest), () => runtimeFault(home) ?? undefined],
  ]
}

async function positions(home, user) {
  const grow = (starts) => write(join(user, "transcripts/s.jsonl"), claudeTranscript("s", starts))
  await importOf(grow([0, 90]), user)
  const transcript = grow([0, 90, 180])
  return each(join(home, "cache"), () => importOf(transcript, user))
}

/** Whatever a cache holds, the figures must be those of a sound one. */
function caches(home) {
  const events = simulate({ seed: 1, days: 2 })
  const [settings, now] = [defaultSettings, events.at(-1).at]
  write(join(home, "machine"), "desk")
  appendEvents(home, events)
  appendExclusions(home, [
    { type: "history.erased", cause: "retention", at: now, from: 0, to: now - 30 * DAY_MS },
  ])
  sweep(home)
  const history = () => readHistory(home, { settings, now, zone: "UTC" })
  // The store first, since the status line goes on from what it leaves.
  const readers = [
    [/totals|state|files/, () => report(history())],
    [/days/, () => history().days],
    [/present/, () => glance(home, settings, now)],
  ]
  const sound = readers.map(([, read]) => JSON.stringify(read()))
  const files = filesUnder(join(home, "cache")).sort()
  return [
    [join(home, "cache/swept.json"), () => unless(!needsSweep(home))],
    ...readers.flatMap(([pattern, read], index) => {
      const paths = files.filter((path) => pattern.test(path.slice(home.length)))
      assert.ok(paths.length > 0, `no cache is named ${pattern}`)
      const same = () => assert.ok(JSON.stringify(read()) === sound[index], `${pattern} changes the figures`)
      return paths.map((path) => [path, same])
    }),
  ]
}

export const OWN_FILES = {
  notes: filesOf(notes),
  installs: filesOf(installs),
  positions: filesOf(positions),
  caches: filesOf(caches),
}
