import { join } from "node:path"
import { setTimeout as pause } from "node:timers/promises"
import { afterAll, describe, expect, it, vi } from "vitest"
import { textUnder } from "../support/files.ts"
import { newUser } from "../support/lull.ts"
import { program, runTurn } from "./drivers/host.ts"
import { folderFor, newProject, opencodeEnv, openOpencode } from "./drivers/opencode.ts"
import { secondVersion, serveSecond } from "./drivers/opencode-2.ts"
import { reportsOf, stored } from "./ledger.ts"
import { fail, hold, say, think, tool } from "./model/steps.ts"

const ARMED = { "idle-prompt.md": "CANARY go on", "idle-continue.json": { debounce_delay_ms: 200 } }
const QUESTION = {
  questions: [{ question: "CANARY", header: "h", options: [{ label: "a", description: "a" }] }],
}

const eventually = (check) => vi.waitFor(check, { timeout: 25_000, interval: 200 })

const user = newUser()
const env = opencodeEnv(user, [])
user.lull(["install", "opencode"])
const server = await serveSecond(user, env)
afterAll(server.stop)

async function newChat(test, files) {
  const stage = await newProject(user, folderFor(test), files, test.onTestFinished)
  stage.approve()
  const { id } = await server.call("/session", { title: "A chat", location: { directory: stage.project } })
  const call = (path, body) => server.call(`/session/${id}${path}`, body)
  return {
    ...stage,
    id,
    call,
    ...reportsOf(user, id, eventually),
    prompt(steps) {
      stage.model.script(steps)
      return call("/prompt", { text: "CANARY work" })
    },
  }
}

/** What an import alone makes of a folder's chats. */
function imported(project) {
  const other = newUser({ XDG_DATA_HOME: join(user.folder, ".local/share") })
  return {
    turns: other.json(["turns", "--project", project]),
    report: other.json(["report", "--project", project]),
  }
}

describe.concurrent("in OpenCode 2", () => {
  it("records waits, steps and outcomes once, and its history gives the same turns, forks included", async (test) => {
    const chat = await newChat(test, { "a.txt": "one\n" })
    chat.model.scriptFor("SUBTASK", [say("Found")])
    await chat.prompt([
      think(),
      tool("edit", { path: join(chat.project, "a.txt"), oldString: "one", newString: "CANARY\ntwo" }),
      tool("shell", { command: "echo CANARY" }),
      tool("question", QUESTION),
      tool("subagent", { agent: "general", description: "Look", prompt: "SUBTASK" }),
      say("CANARY done"),
    ])
    await chat.until("turn.blocked", [{ on: "permission" }])
    await chat.prompt([])
    const [permission] = await chat.call("/permission")
    await chat.call(`/permission/${permission.id}/reply`, { decision: "once" })
    await chat.until("turn.blocked", [{}, { on: "question" }])
    const [form] = await chat.call("/form")
    await chat.call(`/form/${form.id}/reply`, { answer: { q0: "a" } })
    await chat.until("turn.ended", [{ outcome: "done" }])
    expect(chat.events("turn.resumed")).toHaveLength(2)
    expect(chat.events("turn.prompted")).toHaveLength(1)
    expect(chat.events("subagent.ended")).toHaveLength(1)
    expect(chat.events("agent.acted").slice(0, 3)).toMatchObject([
      { action: "thought" },
      { action: "edit", file: expect.any(String), linesAdded: 2, linesRemoved: 1 },
      { action: "shell" },
    ])

    const work = hold()
    await chat.prompt([work, say("Never said")])
    await work.reached
    // Until OpenCode has stored the reply's start, its history has only a prompt, which is no turn.
    await pause(2_000)
    await chat.call("/interrupt", {})
    await chat.until("turn.ended", [{}, { outcome: "interrupted" }])
    await chat.prompt([fail()])
    await chat.until("turn.ended", [{}, {}, { outcome: "failed" }])
    const fork = await chat.call("/fork", {})
    await server.call(`/session/${fork.id}/prompt`, { text: "CANARY more" })
    await eventually(() =>
      expect(stored(user, "turn.ended").map(({ session }) => session)).toContain(fork.id),
    )

    const outcomes = ["done", "interrupted", "failed", "done"].map((outcome) => ({ outcome, by: "human" }))
    const { turns, report } = imported(chat.project)
    expect(turns).toMatchObject(outcomes)
    expect(user.json(["turns", "--project", chat.project])).toMatchObject(outcomes)
    expect(user.json(["report", "--project", chat.project]).counters).toEqual(report.counters)
    // Five replies, the subagent's and the fork's, of one token each way.
    expect(report.usage).toMatchObject({ inputTokens: 7, outputTokens: 7, costUsd: null })
    expect(textUnder(join(user.home, "ledger"))).not.toContain("CANARY")
  })

  it("continues an idle chat, and no chat of `opencode run`", async (test) => {
    const chat = await newChat(test, ARMED)
    await chat.prompt([say("Done")])
    await chat.until("turn.started", [{ by: "human" }, { by: "machine" }])
    await chat.until("turn.ended", [{}, {}])
    expect(JSON.stringify(chat.model.requests.at(-1).messages.at(-1))).toContain("CANARY go on")
    await runTurn({ ...chat, env: server.env }, [say("Ran")], secondVersion(), [
      "run",
      "--server",
      server.origin,
      "Go",
    ])
    const prompters = [{ by: "human" }, { by: "machine" }, { by: "machine" }]
    expect(user.json(["turns", "--project", chat.project])).toMatchObject(prompters)
    expect(imported(chat.project).turns).toMatchObject(prompters)
  })

  it("takes what you type into a chat of `opencode run` for yours", async (test) => {
    const stage = { ...(await newProject(user, folderFor(test), {}, test.onTestFinished)), env: server.env }
    await runTurn(stage, [say("It ran")], secondVersion(), ["run", "--server", server.origin, "Go"])
    const command = [secondVersion(), "--server", server.origin, "--continue"]
    const tui = await openOpencode(stage, command, "It ran", test.onTestFinished)
    await tui.prompt("And now by hand", [say("That too")])
    await tui.shows("That too")
    const turns = user.json(["turns", "--project", stage.project])
    const prompters = ["machine", "human"].map((by) => ({ by, session: turns[0].session }))
    expect(turns).toMatchObject(prompters)
    await eventually(() => expect(imported(stage.project).turns).toMatchObject(prompters))
  })

  it("asks for a yes in its terminal, and takes a prompt there for yours", async (test) => {
    const stage = await newProject(
      user,
      folderFor(test),
      { "idle-prompt.md": "Take the next task" },
      test.onTestFinished,
    )
    const command = [secondVersion(), "--server", server.origin]
    const tui = await openOpencode(
      { ...stage, env: server.env },
      command,
      "Take the next task",
      test.onTestFinished,
    )
    tui.press("Enter")
    await tui.shows("Yes, continue")
    tui.press("Down")
    tui.press("Enter")
    await eventually(() => expect(tui.screen()).not.toContain("trust idle-prompt.md"))
    await tui.prompt("Get going", [say("First done"), say("Second done")])
    await tui.shows("Second done")
    expect(tui.screen()).not.toMatch(/plugin.*failed/i)
    expect(stored(user, "user.acted")).toContainEqual(expect.objectContaining({ inAgent: true }))
    expect(imported(stage.project).turns.slice(0, 2)).toMatchObject([{ by: "human" }, { by: "machine" }])
  })

  it("counts a chat of version 1 once after version 2 has taken it over", async (test) => {
    const mover = newUser()
    const stage = {
      ...(await newProject(mover, "old", {}, test.onTestFinished)),
      env: opencodeEnv(mover, []),
    }
    await runTurn(stage, [say("Old")], program("opencode"), ["run", "Begin"])
    expect(mover.json(["turns"])).toHaveLength(1)
    await runTurn(stage, [say("New")], secondVersion(), ["run", "--standalone", "--continue", "Go on"])
    for (const reader of [mover, newUser({ XDG_DATA_HOME: join(mover.folder, ".local/share") })])
      expect(reader.json(["report"])).toMatchObject({
        turns: 2,
        counters: { response: 2 },
        usage: { outputTokens: 2 },
      })
  })
})
