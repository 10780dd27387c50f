// The real lull, on machines that share one process and differ in their homes and clocks.
import { execFileSync } from "node:child_process"
import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
} from "node:fs"
import { dirname, join, relative, sep } from "node:path"
import { handleHook } from "@lull/agents/hook"
import { eventsByDay, knownMachine } from "@lull/ledger/internal"
import { turnStartId } from "../../packages/agents/src/steps/ids.ts"
import * as lull from "../../packages/operations/src/index.ts"
import { filesUnder, jsonLines, write } from "../../test/support/files.ts"
import { newClock } from "./clock.js"

const TURN_MS = 20_000

/** Where each machine has its clones. Two of them share a name, and `shop` is called otherwise on each. */
const foldersOf = (name) => [
  { path: "hobby/api", repository: "hobby" },
  { path: "work/api", repository: "work" },
  { path: `code/shop-${name}`, repository: "shop" },
  { path: "trees/fix", repository: "shop", of: `code/shop-${name}` },
]

/** A repository for each project, which the machines' clones borrow their commits from. */
export function makeRepositories(folder) {
  const env = { PATH: process.env.PATH, HOME: folder, GIT_CONFIG_NOSYSTEM: "1" }
  const entries = ["hobby", "work", "shop"].map((name) => {
    const git = (...args) => execFileSync("git", args, { cwd: join(folder, name), env, encoding: "utf8" })
    mkdirSync(join(folder, name), { recursive: true })
    git("init", "-q")
    git("-c", "user.name=t", "-c", "user.email=t@example.org", "commit", "-q", "--allow-empty", "-m", name)
    return [name, { objects: join(folder, name, ".git/objects"), head: git("rev-parse", "HEAD") }]
  })
  return Object.fromEntries(entries)
}

function clone(folder, { path, of }, { objects, head }) {
  const root = join(folder, path)
  mkdirSync(join(root, "src"), { recursive: true })
  if (of) {
    const own = join(folder, of, ".git/worktrees/fix")
    write(join(own, "commondir"), "../..\n")
    write(join(own, "gitdir"), `${join(root, ".git")}\n`)
    return write(join(root, ".git"), `gitdir: ${own}\n`)
  }
  write(join(root, ".git/HEAD"), head)
  write(join(root, ".git/objects/info/alternates"), `${objects}\n`)
  return mkdirSync(join(root, ".git/refs"))
}

function records({ id, chat, cwd, stamp }) {
  const record = (type, ms, more) => ({
    type,
    uuid: `${id}-${type}`,
    sessionId: chat,
    cwd,
    isSidechain: false,
    timestamp: new Date(stamp + ms).toISOString(),
    ...more,
  })
  return [
    record("user", 0, { promptId: id, message: { content: "go" } }),
    record("assistant", TURN_MS, { message: { content: [{ type: "text", text: "done" }] } }),
    record("system", TURN_MS, { subtype: "turn_duration", durationMs: TURN_MS }),
  ]
}

/** A hook names the turn. An import makes its id from that name. */
const isAmong = (starts, { id }) => starts.includes(`"turn":"${id}"`) || starts.includes(turnStartId(id))

/** `time.now` is the true time. Each machine reads it with its own error, `skewMs`. */
export function newDesk(folder, name, time, repositories) {
  const home = join(folder, ".lull")
  const env = { HOME: folder, USERPROFILE: folder, PATH: process.env.PATH }
  const warn = (message) => {
    if (!message.startsWith("Nothing is imported while")) throw new Error(`${name} warned: ${message}`)
  }
  const caller = () => lull.callerOf({ env, warn })
  if (repositories) for (const each of foldersOf(name)) clone(folder, each, repositories[each.repository])

  const { run: onClock, touch, renew } = newClock(time, () => desk.skewMs)
  const run = (operation, ...args) => onClock(() => operation(caller(), ...args))
  const hook = (event, { id, chat, cwd }) =>
    onClock(() => {
      const payload = { session_id: chat, cwd, prompt_id: id }
      const { fault } = handleHook({ agent: "claude", event, payload, env, now: Date.now() })
      if (fault) throw new Error(fault)
    })

  const desk = {
    name,
    folder,
    home,
    skewMs: 0,
    places: foldersOf(name),
    /** Makes a new clone at a place, which may be of another repository. */
    replace(place, repository) {
      const git = join(folder, place.path, ".git")
      rmSync(git, { recursive: true })
      clone(folder, place, repositories[repository])
      renew(git)
      place.repository = repository
    },
    id: () => knownMachine(home),
    async work(turn, hasHooks) {
      if (hasHooks) await hook("UserPromptSubmit", turn)
      time.now += TURN_MS
      if (hasHooks) await hook("Stop", turn)
      const file = join(folder, ".claude/projects/p", `${turn.chat}.jsonl`)
      mkdirSync(dirname(file), { recursive: true })
      appendFileSync(file, jsonLines(records(turn)))
      touch(file, folder)
    },
    report: () => run((caller) => lull.catchUp(caller, lull.currentSettings(caller))),
    /** False if lull knows no such project. */
    erase: (request) =>
      run(async (caller) => lull.erase(caller, await lull.planErasure(caller, request))).catch((error) => {
        if (!error.message.startsWith("Nothing was erased.")) throw error
        return false
      }),
    pause: () => run(lull.pauseRecording),
    resume: () => run(lull.resumeRecording).then(() => run(lull.noteLeftOut)),
    set: (key, value) => run(lull.changeSetting, { key, value }),
    exportTo: (file) =>
      run(async (caller) =>
        write(file, [...(await lull.exportOf(caller, { what: "events" })).text].join("")),
      ),
    importFrom: (file) => run(lull.importExport, file),
    dropCache: () => rmSync(join(home, "cache"), { recursive: true, force: true }),
    /** Whether a reader here gets a turn. */
    async reads() {
      const events = await onClock(() => [...eventsByDay(home)].flat())
      const starts = JSON.stringify(events.filter(({ type }) => type === "turn.started"))
      return (turn) => isAmong(starts, turn)
    },
    /** Whether a turn's start is in any file of the ledger. */
    holds() {
      const lines = shared(desk).flatMap((file) => readFileSync(join(home, file), "utf8").split("\n"))
      const starts = lines.filter((line) => line.includes("turn.started")).join()
      return (turn) => isAmong(starts, turn)
    },
  }
  for (const { path } of desk.places) renew(join(folder, path, ".git"))
  return desk
}

const shared = ({ home }) =>
  ["ledger", "names"]
    .flatMap((name) => (existsSync(join(home, name)) ? filesUnder(join(home, name)) : []))
    .map((path) => relative(home, path))

/** Brings what one machine has written to another, as a file sync does: with its times, and its deletions. */
export function send(from, to) {
  const isIts = (file) => file.split(sep)[1] === from.id()
  const files = shared(from).filter(isIts)
  for (const file of shared(to)) if (isIts(file) && !files.includes(file)) rmSync(join(to.home, file))
  for (const file of files) {
    const [original, copy] = [join(from.home, file), join(to.home, file)]
    const content = readFileSync(original)
    if (existsSync(copy) && readFileSync(copy).equals(content)) continue
    const { atime, mtime } = statSync(original)
    utimesSync(write(copy, content), atime, mtime)
  }
}

export function copy(from, to, ...names) {
  for (const name of names.filter((each) => existsSync(join(from.folder, each))))
    cpSync(join(from.folder, name), join(to.folder, name), { recursive: true })
}
