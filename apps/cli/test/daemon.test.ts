import { once } from "node:events"
import { chmodSync, existsSync, mkdirSync, readFileSync, rmSync, statSync } from "node:fs"
import { createServer } from "node:http"
import { join } from "node:path"
import { text } from "node:stream/consumers"
import { setTimeout } from "node:timers/promises"
import { ensureDaemon } from "@lull/client/node"
import { addDays, defaultSettings, utcDate } from "@lull/core/internal"
import { simulate } from "@lull/core/testing"
import * as Effect from "effect/Effect"
import { expect, it, onTestFinished, vi } from "vitest"
import { daemonUser, eventually, SOON } from "../../../packages/daemon/test/running.ts"
import { stored } from "../../../test/hosts/ledger.ts"
import { jsonLines, write } from "../../../test/support/files.ts"
import { bin } from "../../../test/support/lull.ts"
import { lacks } from "../../../test/support/system.ts"

const logOf = (user) => readFileSync(join(user.home, "run/daemon.log"), "utf8")

async function kill(user) {
  process.kill(user.listing().pid, "SIGKILL")
  await eventually(() => expect(user.json(["daemon", "status"])).toEqual({ running: false }))
}

function inForeground(user) {
  const child = user.start(["daemon", "run"])
  onTestFinished(() => void child.kill("SIGKILL"))
  return child
}

function writeChat(user, turns) {
  const records = Array.from({ length: 2 * turns }, (_, index) => ({
    type: index % 2 ? "assistant" : "user",
    uuid: `record-${index}`,
    sessionId: "chat",
    cwd: user.folder,
    timestamp: new Date(Date.now() - (2 * turns - index) * 1_000).toISOString(),
    message:
      index % 2
        ? { id: `reply-${index}`, content: [{ type: "text", text: "Done." }], stop_reason: "end_turn" }
        : { content: "Go on. ".repeat(10_000) },
  }))
  write(join(user.folder, ".claude/projects/app/chat.jsonl"), jsonLines(records))
}

it("starts, says so without its token, and stops", () => {
  const user = daemonUser()
  expect(user.json(["daemon", "stop"])).toEqual({ running: false, wasRunning: false })
  const started = user.startDaemon()
  const { token, ...listed } = user.listing()
  expect(started).toEqual({ running: true, startedAt: expect.any(Number), ...listed })
  expect(user.json(["daemon", "status"])).toEqual(started)
  if (!lacks("file modes and owners"))
    expect(statSync(join(user.home, "run/daemon.json")).mode & 0o777).toBe(0o600)
  expect(logOf(user)).not.toContain(token)
  expect(user.json(["daemon", "stop"])).toEqual({ running: false, wasRunning: true })
  expect(user.json(["daemon", "status"])).toEqual({ running: false })
})

it("is one however many start it at once, also over the files of a killed one", async () => {
  const user = daemonUser()
  for (const round of [1, 2]) {
    const starts = Array.from({ length: 5 }, () => text(user.start(["daemon", "start", "--json"]).stdout))
    const pids = (await Promise.all(starts)).map((output) => JSON.parse(output).pid)
    expect(new Set(pids)).toEqual(new Set([user.listing().pid]))
    expect(logOf(user).match(/Started/g)).toHaveLength(round)
    if (round === 1) await kill(user)
  }
})

it("starts when other programs have the last one's pid and port", async () => {
  const user = daemonUser()
  user.startDaemon()
  const last = user.listing()
  await kill(user)
  const other = createServer((_, response) => response.end("{}")).listen(last.port, "127.0.0.1")
  onTestFinished(() => void other.close())
  for (const name of ["daemon.json", "daemon-1.claim"]) {
    write(join(user.home, "run", name), JSON.stringify({ ...last, pid: process.pid }))
  }
  expect(JSON.parse(await text(user.start(["daemon", "start", "--json"]).stdout)).port).not.toBe(last.port)
  expect(user.listing().token).not.toBe(last.token)
})

it("gives way to a newer client, and to no older one", async () => {
  const user = daemonUser()
  const { pid, version } = user.startDaemon()
  const ensure = (version) => Effect.runPromise(ensureDaemon(user.env, { script: bin, version }))
  expect((await ensure(`${version}-next.1`)).pid).toBe(pid)
  write(join(user.home, "run/daemon.json"), JSON.stringify({ ...user.listing(), version: "0.0.9" }))
  expect((await ensure(version)).pid).not.toBe(pid)
  expect(logOf(user).match(/Started|Stopped/g)).toEqual(["Started", "Stopped", "Started"])
})

it.skipIf(lacks("Linux's desktop programs"))(
  "comes back from a kill at the same address with the same state, and repeats no offer",
  async () => {
    const user = daemonUser(SOON)
    const shown = join(user.folder, "shown")
    chmodSync(write(join(user.env.PATH, "notify-send"), `#!/bin/sh\necho "$*" >> "${shown}"\n`), 0o755)
    user.startDaemon()
    await user.sitDown(10_000)
    await eventually(() => expect(readFileSync(shown, "utf8")).toContain("Time for a break"))
    const [{ port, token }, { breaks, notice }] = [user.listing(), await user.state()]
    await kill(user)

    user.startDaemon()
    expect(user.listing()).toMatchObject({ port, token })
    await eventually(async () => expect((await user.state()).why.hasSurface).toBe(true))
    expect(await user.state()).toMatchObject({ breaks, notice: { at: notice.at } })
    user.json(["daemon", "stop"])
    expect(stored(user, "break.offered")).toHaveLength(1)
    expect(readFileSync(shown, "utf8").match(/Time for a break/g)).toHaveLength(1)
  },
)

it("reloads settings, and keeps the last good ones while the file is broken", async () => {
  const user = daemonUser()
  user.startDaemon()
  user.json(["config", "set", "breaks.intervalMinutes", "20"])
  expect(await user.state()).toMatchObject({ intervalMs: 1_200_000, settingsFault: null })
  user.configure('{ "breaks": { "intervalMinutes": "soon" } }')
  const settingsFault = expect.stringContaining("breaks.intervalMinutes")
  expect(await user.state()).toMatchObject({ intervalMs: 1_200_000, settingsFault })
  user.configure("{}")
  expect(await user.state()).toMatchObject({ intervalMs: 3_000_000, settingsFault: null })
})

it.each([
  ["a small transcript itself", 1],
  ["a backlog in a child", 100],
])("imports %s, once import.auto allows it", async (_, turns) => {
  const user = daemonUser({ import: { auto: false } })
  writeChat(user, turns)
  user.startDaemon()
  await eventually(() => expect(stored(user, "zone.changed")).toMatchObject([{ zone: "UTC" }]))
  expect((await user.state()).agents).toEqual([])
  user.configure("{}")
  await eventually(() => expect(stored(user, "turn.started")).toHaveLength(turns))
  await eventually(async () => expect((await user.state()).agents).toMatchObject([{ outcome: "done" }]))
  expect(logOf(user)).not.toContain("Could not")
})

it("says what lull status says, over a long ledger of another machine", async () => {
  const user = daemonUser()
  const events = simulate({ seed: 1, days: 10, from: addDays(utcDate(Date.now()), -12) })
  const { agent, session } = events.findLast(({ type }) => type === "agent.acted")
  user.store([...events, { type: "turn.started", at: Date.now(), agent, session }], "laptop")
  user.startDaemon()
  const { settingsFault, settingsStamp, sources, surfaces, visit, ...state } = await user.state()
  expect(state.agents[0].counters.prompt).toBeGreaterThan(1)
  expect(state).toEqual(user.json(["status", "--at", new Date(state.now).toISOString()]))
  expect(logOf(user)).not.toContain("Could not")
})

it.each([
  ["is starting", (user) => expect(existsSync(join(user.home, "run/daemon-1.claim"))).toBe(true)],
  ["runs", (user) => expect(stored(user, "zone.changed")).toHaveLength(1)],
])("ends when its home is deleted while it %s, and does not bring it back", async (_, hasBegun) => {
  const user = daemonUser()
  const exit = once(inForeground(user), "exit")
  await vi.waitFor(() => hasBegun(user), { timeout: 30_000, interval: 1 })
  // It may be writing just then.
  await eventually(() => rmSync(user.home, { recursive: true }))
  expect(await exit).toEqual([0, null])
  expect(existsSync(user.home)).toBe(false)
})

it("does not bring a deleted home back by a job of its child", () => {
  const user = daemonUser()
  const input = JSON.stringify({ kind: "import", settings: defaultSettings })
  writeChat(user, 1)
  user.lull(["daemon", "job"], { input })
  expect(stored(user, "turn.started")).toHaveLength(1)
  rmSync(user.home, { recursive: true })
  user.lull(["daemon", "job"], { input })
  expect(existsSync(user.home)).toBe(false)
})

it.skipIf(lacks("signals that can be caught"))(
  "ends though it could not note its pipe for steps",
  async () => {
    const user = daemonUser()
    const child = inForeground(user)
    mkdirSync(join(user.home, `run/steps.${child.pid}.tmp`), { recursive: true })
    await eventually(() => expect(logOf(user)).toContain("Could not take steps"))
    child.kill("SIGTERM")
    expect(await once(child, "exit")).toEqual([0, null])
  },
)

it.skipIf(lacks("signals that can be caught"))(
  "signs off at a signal, and lets a second one in the foreground end quietly",
  async () => {
    const user = daemonUser()
    const child = inForeground(user)
    await once(child.stdout, "data")
    expect(user.lull(["daemon", "run"])).toMatchObject({
      status: 0,
      stdout: "The daemon is already running.\n",
    })
    child.kill("SIGTERM")
    expect(await once(child, "exit")).toEqual([0, null])
    expect(existsSync(join(user.home, "run/daemon.json"))).toBe(false)
  },
)

it.skipIf(lacks("signals that can be caught"))(
  "is stopped though it is silent for some seconds",
  async () => {
    const user = daemonUser()
    const { pid } = user.startDaemon()
    process.kill(pid, "SIGSTOP")
    const said = text(user.start(["daemon", "stop"]).stdout)
    await setTimeout(4_000)
    process.kill(pid, "SIGCONT")
    expect(await said).toBe("The daemon has stopped.\n")
  },
)

it("runs from the copy that log-in starts", async () => {
  const user = daemonUser()
  user.json(["install", "claude"])
  const launcher = { script: join(user.home, "bin/lull.cjs"), version: "0.0.0" }
  expect(await Effect.runPromise(ensureDaemon(user.env, launcher))).toMatchObject(user.listing())
})
