// What a chat's process and its host's own files add to its hooks.
import { spawn } from "node:child_process"
import { once } from "node:events"
import { readdirSync, symlinkSync, utimesSync } from "node:fs"
import { join } from "node:path"
import { defaultSettings } from "@lull/core/internal"
import { appendEvents } from "@lull/ledger/append"
import { describe, expect, it, onTestFinished, vi } from "vitest"
import { jsonLines, tempDir, write } from "../../../test/support/files.ts"
import { readHistory } from "../../ledger/src/store/history.ts"
import { HOOKS } from "../src/hook/all.ts"
import { handleHook } from "../src/hook/index.ts"
import { askHosts, removeOldNotes } from "../src/live/index.ts"
import { readNote, removeNote, writeNote } from "../src/live/notes.ts"
import { agentAbove, fromPs, isAlive, isAwake, processWith } from "../src/live/processes.ts"

const isLinux = process.platform === "linux"

/** A chat that began a minute ago. Times are in seconds since then. */
function chatOf(agent, session = "s1") {
  const [folder, began] = [tempDir(), Date.now() - 60_000]
  const home = join(folder, ".lull")
  const env = { HOME: folder, USERPROFILE: folder, LULL_HOME: home }
  const at = (second) => began + second * 1000
  const read = (now) => readHistory(home, { settings: defaultSettings, now, zone: "UTC", saves: false })
  return {
    folder,
    home,
    at,
    hook: (second, event, more) =>
      handleHook({
        agent,
        event,
        payload: { session_id: session, cwd: folder, ...more },
        env,
        now: at(second),
      }),
    runsIn: (process) => writeNote(home, { agent, session }, { process }),
    /** Asks the host, and gives the state then. Asking again must add nothing. */
    stateAt(second) {
      const now = second === undefined ? Date.now() : at(second)
      appendEvents(home, askHosts(home, env, read(now).state, now))
      expect(askHosts(home, env, read(now).state, now)).toEqual([])
      const [{ state, guess, outcome, blockedOn } = {}] = read(now).view.sessions
      return guess ?? outcome ?? blockedOn ?? state
    },
  }
}

/** A process called after an agent, which starts a command for each line that it is given. */
async function standIn(agent) {
  const program = join(tempDir(), agent)
  symlinkSync(process.execPath, program)
  const script = `process.stdin.on("data", () => require("child_process").spawn("sleep", ["30"])); console.log()`
  const child = spawn(program, ["-e", script], { detached: true })
  const exited = once(child, "exit")
  const kill = () => (child.signalCode ? exited : process.kill(-child.pid, "SIGKILL") && exited)
  onTestFinished(kill)
  await once(child.stdout, "data")
  return { kill, process: agentAbove(child.pid, agent), runCommand: () => child.stdin.write("\n") }
}

describe.skipIf(!isLinux)("a chat's process", () => {
  it.each(["claude", "codex", "gemini", "copilot", "cursor"])(
    "ends a chat of %s when it dies",
    async (agent) => {
      const [chat, host] = [chatOf(agent), await standIn(agent)]
      chat.hook(50, { gemini: "BeforeAgent", cursor: "beforeSubmitPrompt" }[agent] ?? "UserPromptSubmit")
      chat.runsIn(host.process)
      expect(chat.stateAt()).toBe("working")
      await host.kill()
      expect(chat.stateAt()).toBeUndefined()
      expect(readdirSync(join(chat.home, "run"))).toEqual([])
    },
  )

  it.each(["codex", "gemini"])("shows that you approved a command of %s", async (agent) => {
    const [chat, host] = [chatOf(agent), await standIn(agent)]
    chat.hook(0, agent === "codex" ? "UserPromptSubmit" : "BeforeAgent")
    chat.hook(10, agent === "codex" ? "PermissionRequest" : "Notification", {
      notification_type: "ToolPermission",
    })
    chat.runsIn(host.process)
    expect(chat.stateAt()).toBe("permission")
    host.runCommand()
    await expect.poll(() => chat.stateAt(), { timeout: 10_000 }).toBe("working")
  })

  it("keeps the pane that a hook notes while it is looked for", async () => {
    const [chat, { process }] = [chatOf("codex"), await standIn("codex")]
    const [named, pane] = [{ agent: "codex", session: "s1" }, { TMUX_PANE: "%3" }]
    chat.hook(50, "UserPromptSubmit")
    removeNote(chat.home, named)
    const search = vi.spyOn(
      HOOKS.find(({ agent }) => agent === "codex"),
      "processOf",
    )
    onTestFinished(() => search.mockRestore())
    search.mockImplementation(() => {
      writeNote(chat.home, named, { process, pane })
      return process.pid
    })
    expect(chat.stateAt()).toBe("working")
    expect(readNote(chat.home, named).pane).toEqual(pane)
  })

  it("is told from a later one with its id, and says nothing from another container", () => {
    const own = agentAbove(process.pid, "claude")
    expect([own, { ...own, start: "1" }, { ...own, space: "other" }].map(isAlive)).toEqual([
      true,
      false,
      undefined,
    ])
  })

  it("is found above the shells that run a hook", async () => {
    const shell = spawn("sh", ["-c", "echo; read line"])
    onTestFinished(() => shell.kill())
    await once(shell.stdout, "data")
    expect(agentAbove(shell.pid, "claude")).toMatchObject({ pid: process.pid, isNamed: false })
  })
})

it("reads what `ps` says of a process", () => {
  expect(
    fromPs(7, "  412 S+   ttys003  Mon Mar  2 09:00:05 2026     node /opt/bin/gemini --yolo more\n"),
  ).toMatchObject({
    parent: 412,
    tty: "/dev/ttys003",
    startedAt: Date.UTC(2026, 2, 2, 9, 0, 5),
    isDead: false,
    words: ["node", "/opt/bin/gemini", "--yolo", "more"],
  })
  expect(fromPs(7, "")).toBeUndefined()
})

describe("Claude Code's state file", () => {
  function working() {
    const chat = chatOf("claude")
    chat.hook(0, "UserPromptSubmit")
    const says = (second, status, more) => {
      const state = { pid: process.pid, sessionId: "s1", status, statusUpdatedAt: chat.at(second), ...more }
      write(join(chat.folder, ".claude/sessions/1.json"), JSON.stringify(state))
    }
    return { ...chat, says }
  }

  it.skipIf(!isLinux).each([
    ["runs", "working"],
    ["is suspended", undefined],
    ["is unknown", undefined],
  ])("keeps a silent turn from lapsing for six hours, or not, if its process %s", async (how, state) => {
    const [chat, host] = [working(), await standIn("claude")]
    chat.says(0, "busy")
    chat.runsIn(how === "is unknown" ? undefined : host.process)
    if (how === "is suspended") process.kill(host.process.pid, "SIGSTOP")
    await expect.poll(() => isAwake(host.process)).toBe(how !== "is suspended")
    const states = Array.from({ length: 15 }, (_, halves) => chat.stateAt((halves + 1) * 1_800 - 1))
    expect([states[1], states[2], states[11], states[14]]).toEqual(["working", state, state, undefined])
  })

  it("tells of a dialog, of its answer and of Esc, once hooks have had their time", () => {
    const chat = working()
    chat.says(5, "waiting", { waitingFor: "permission prompt" })
    expect([5.3, 6].map(chat.stateAt)).toEqual(["working", "permission"])
    chat.says(10, "busy")
    expect(chat.stateAt(12)).toBe("working")
    chat.says(20, "idle")
    expect(chat.stateAt(22)).toBe("unknown")
  })

  it("changes nothing while it is older than the turn, damaged, another chat's or of a menu", () => {
    const chat = working()
    for (const state of [
      [-5, "idle"],
      [5, "idle", { statusUpdatedAt: "x" }],
      [5, "idle", { sessionId: "s2" }],
      [5, "waiting", { waitingFor: "dialog open" }],
      [5, "new"],
    ]) {
      chat.says(...state)
      expect(chat.stateAt(10)).toBe("working")
    }
  })

  it("lifts a permission that never stopped the agent, but not a question that it cannot see", () => {
    const chat = working()
    chat.says(0, "busy")
    chat.hook(5, "PermissionRequest")
    expect(chat.stateAt(7)).toBe("working")
    chat.hook(10, "PreToolUse", { tool_name: "mcp__app__ask_user" })
    expect(chat.stateAt(20)).toBe("question")
  })

  it("shows work after a stop, and the end of a task in the background", () => {
    const chat = working()
    chat.says(0, "busy")
    chat.hook(10, "Stop")
    expect(chat.stateAt(12)).toBe("working")
    chat.hook(20, "Stop", { background_tasks: [{ id: "a" }] })
    chat.says(20.1, "shell")
    expect(chat.stateAt(25)).toBe("probably working")
    chat.says(30, "idle")
    expect(chat.stateAt(32)).toBe("done")
  })

  it.skipIf(!isLinux)("ends a chat with no hooks when its process is dead", async () => {
    const [chat, host] = [working(), await standIn("claude")]
    chat.runsIn(undefined)
    chat.says(0, "busy", { pid: host.process.pid, procStart: host.process.start })
    expect(chat.stateAt(5)).toBe("working")
    await host.kill()
    expect(chat.stateAt(6)).toBeUndefined()
  })

  it("tells nothing of what a chat does in an excluded folder", () => {
    const chat = working()
    write(join(chat.home, "config.json"), '{ "excludePaths": ["/nowhere/secret"] }')
    chat.runsIn(processWith(process.pid))
    chat.hook(5, "PermissionRequest", { cwd: "/nowhere/secret" })
    chat.says(5, "waiting", { waitingFor: "permission prompt" })
    expect(chat.stateAt(10)).toBe("working")
  })
})

describe("Copilot CLI's log", () => {
  function logged(...records) {
    const chat = chatOf("copilot")
    chat.hook(0, "userPromptSubmitted")
    const lines = records.map(([second, type, data = {}]) => ({
      type,
      data,
      timestamp: new Date(chat.at(second)),
    }))
    const path = write(join(chat.folder, ".copilot/session-state/s1/events.jsonl"), jsonLines(lines))
    utimesSync(path, new Date(chat.at(5)), new Date(chat.at(5)))
    return chat
  }

  it.each([
    ["Esc", [5, "abort"], "interrupted"],
    ["Esc at a permission", [5, "permission.completed", { result: { kind: "cancelled" } }], "interrupted"],
    ["an error", [5, "session.error"], "failed"],
    ["a prompt that was taken back", [-5, "assistant.message"], "interrupted"],
    ["no end before its stop hook", [5, "assistant.message"], "working"],
  ])("tells of %s", (_, record, state) => expect(logged(record).stateAt(10)).toBe(state))

  it("tells of an approval", () => {
    const chat = logged([2, "permission.requested"], [5, "permission.completed"])
    chat.hook(2, "notification", { notification_type: "permission_prompt" })
    expect(chat.stateAt(10)).toBe("working")
  })
})

it("sees in Codex's rollout a turn that failed, and one that began with no hook", () => {
  const made = Date.now().toString(16).padStart(12, "0")
  const session = `${made.slice(0, 8)}-${made.slice(8)}-7000-8000-000000000000`
  const chat = chatOf("codex", session)
  const day = new Date().toISOString().slice(0, 10).replaceAll("-", "/")
  const says = (second, payload) =>
    write(
      join(chat.folder, ".codex/sessions", day, `rollout-${session}.jsonl`),
      jsonLines([{ timestamp: new Date(chat.at(second)), type: "event_msg", payload }]),
    )
  chat.hook(0, "UserPromptSubmit")
  says(5, { type: "task_complete", error: {} })
  expect(chat.stateAt(7)).toBe("failed")
  says(10, { type: "task_started" })
  expect(chat.stateAt(12)).toBe("working")
})

it("keeps a chat's note until it closes, or for eight days", () => {
  const chat = chatOf("gemini")
  const notes = () => readdirSync(join(chat.home, "run"))
  chat.hook(0, "BeforeAgent")
  removeOldNotes(chat.home, Date.now())
  expect(notes()).toHaveLength(1)
  removeOldNotes(chat.home, Date.now() + 9 * 86_400_000)
  expect(notes()).toEqual([])
  chat.hook(1, "BeforeAgent")
  chat.hook(2, "SessionEnd")
  expect(notes()).toEqual([])
})
