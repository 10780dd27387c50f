import { readFileSync, renameSync, rmSync } from "node:fs"
import { join } from "node:path"
import { setTimeout as pause } from "node:timers/promises"
import { afterAll, describe, expect, it, vi } from "vitest"
import { filesUnder, root, tempDir, write } from "../support/files.ts"
import { newUser } from "../support/lull.ts"
import { PATIENCE_MS, program, runTurn } from "./drivers/host.ts"
import { folderFor, newProject, opencodeEnv, openOpencode, serve } from "./drivers/opencode.ts"
import { reportsOf, stored, untilStored } from "./ledger.ts"
import { hold, say, think, tool } from "./model/steps.ts"

const DEBOUNCE_MS = 200
/** Longer than the debounce and the plugin's next look together. What has not been sent by then will not be. */
const SILENCE_MS = 4_000
const ARMED = { "idle-prompt.md": "CANARY go on", "idle-continue.json": { debounce_delay_ms: DEBOUNCE_MS } }
const armed = (config) => ({ ...ARMED, "idle-continue.json": { debounce_delay_ms: DEBOUNCE_MS, ...config } })

const HUNG = { ai_stuck_action: "abort_and_retry", stuck_threshold_minutes: 0.1 }

const eventually = (check) => vi.waitFor(check, { timeout: PATIENCE_MS, interval: 250 })

const user = newUser()
user.lull(["config", "set", "excludePaths", '["~/private"]'])
const server = await serve(user)
afterAll(server.stop)

async function newChat(test, files, name = folderFor(test)) {
  const stage = await newProject(user, name, files, test.onTestFinished)
  stage.approve()
  const call = (path, body) => server.call(stage.project, path, body)
  const { id } = await call("/session", { title: "A chat" })
  return {
    ...stage,
    id,
    call,
    ...reportsOf(user, id, eventually),
    toasts: () => server.toastsIn(stage.project),
    prompts: async () => (await call(`/session/${id}/message`)).filter(({ info }) => info.role === "user"),
    prompt(steps, more) {
      stage.model.script(steps)
      return call(`/session/${id}/prompt_async`, { parts: [{ type: "text", text: "CANARY work" }], ...more })
    },
  }
}

async function expectNothingSent(chat) {
  await pause(SILENCE_MS)
  expect(chat.events("continue.sent")).toEqual([])
  expect(await chat.prompts()).toHaveLength(1)
}

const textsOf = (prompts) => prompts.map(({ parts }) => parts[0].text)

vi.setConfig({ maxConcurrency: 20 })

describe.concurrent("in OpenCode's server", () => {
  it("aborts a hung model, and retries it", async (test) => {
    const chat = await newChat(test, { "idle-continue.json": HUNG })
    await chat.prompt([hold(), say("Never said")])
    await chat.until("turn.ended", [{ outcome: "failed" }])
    // History shows lull's abort as it does an Esc, and must not call the retry off.
    user.lull(["import"])
    await chat.until("continue.sent", [{ reason: "retry" }])
    await eventually(async () => expect(textsOf(await chat.prompts())).toEqual(["CANARY work", "continue"]))
    expect(chat.events("continue.aborted")[0]).toMatchObject({ willRetry: true })
  })

  it("records a turn once, with its steps and no content, and sends nothing unasked", async (test) => {
    const chat = await newChat(test, { "a.txt": "one\n" })
    const change = { filePath: join(chat.project, "a.txt"), oldString: "one", newString: "CANARY\ntwo" }
    const todos = ["completed", "pending"].map((status) => ({ content: "CANARY", status, priority: "low" }))
    await chat.prompt([think(), tool("edit", change), tool("todowrite", { todos }), say("CANARY done")])
    await chat.until("turn.ended", [{ outcome: "done" }])
    await expectNothingSent(chat)
    expect(chat.events("turn.started")).toMatchObject([{ agent: "opencode", by: "human" }])
    expect(chat.events("turn.ended")).toHaveLength(1)
    expect(chat.events("agent.acted")).toMatchObject([
      { action: "thought" },
      { action: "edit", file: expect.any(String), linesAdded: 2, linesRemoved: 1 },
      { action: "tool" },
      { action: "response" },
    ])
    expect(chat.events("agent.planned")).toMatchObject([{ tasksLeft: 1 }])
    expect(chat.toasts()).toEqual([])
  })

  it("continues when idle, waits without progress, and then sends the edited prompt", async (test) => {
    const chat = await newChat(test, ARMED)
    await chat.prompt([say("Done")], { agent: "plan", model: { providerID: "mock", modelID: "chosen" } })
    await chat.until("turn.ended", [{}, {}])
    await eventually(() => expect(chat.events("continue.judged").at(-1).standing).toBe("waiting"))
    chat.put("idle-prompt.md", "CANARY edited")
    chat.approve()
    await pause(SILENCE_MS)
    expect(chat.events("continue.sent")).toMatchObject([{ reason: "idle" }])

    chat.put("task.md", "progress")
    await chat.until("turn.started", [{ by: "human" }, { by: "machine" }, { by: "machine" }])
    const prompts = await chat.prompts()
    expect(textsOf(prompts)).toEqual(["CANARY work", "CANARY go on", "CANARY edited"])
    expect(prompts[2].info).toMatchObject({ agent: "plan", model: { modelID: "chosen" } })
  })

  it("sends a prompt that came with the folder only once you approve it", async (test) => {
    const chat = await newChat(test, { "idle-continue.json": ARMED["idle-continue.json"] })
    chat.put("idle-prompt.md", "CANARY unpacked")
    await chat.prompt([say("Done")])
    await chat.until("turn.ended", [{ outcome: "done" }])
    await expectNothingSent(chat)
    expect(chat.toasts()).toEqual([expect.stringContaining("lull continue trust")])
    chat.approve()
    await chat.until("continue.sent", [{ reason: "idle" }])
  })

  it("stops after an abort, until the next prompt", async (test) => {
    const [chat, work] = [await newChat(test, ARMED), hold()]
    await chat.prompt([work, say("Never said")])
    await work.reached
    await chat.call(`/session/${chat.id}/abort`, {})
    await chat.until("turn.ended", [{ outcome: "interrupted" }])
    await expectNothingSent(chat)
    expect(chat.events("turn.ended")).toHaveLength(1)
    expect(chat.toasts()).toEqual([expect.stringContaining("you interrupted")])
    await chat.prompt([say("Done")])
    await chat.until("continue.sent", [{ reason: "idle" }])
  })

  it("stops after an abort in a subagent's work", async (test) => {
    const [chat, work] = [await newChat(test, ARMED), hold()]
    const parts = [{ type: "subtask", agent: "explore", description: "Look", prompt: "Look" }]
    await chat.prompt([work, say("Never said")], { parts })
    await work.reached
    await chat.call(`/session/${chat.id}/abort`, {})
    await chat.until("turn.ended", [{ outcome: "interrupted" }])
    await expectNothingSent(chat)
  })

  it("sends nothing while a question is open, and continues once it is answered", async (test) => {
    const chat = await newChat(test, ARMED)
    const options = ["Yes", "No"].map((label) => ({ label, description: label }))
    const questions = [{ question: "Go on?", header: "Go", options }]
    await chat.prompt([tool("bash", { command: "touch made" }), tool("question", { questions }), say("Done")])
    await chat.until("turn.blocked", [{ on: "permission" }])
    const [permission] = await chat.call("/permission")
    await chat.call(`/permission/${permission.id}/reply`, { reply: "once" })
    await chat.until("turn.blocked", [{}, { on: "question" }])
    await expectNothingSent(chat)
    const [question] = await chat.call("/question")
    await chat.call(`/question/${question.id}/reply`, { answers: [["Yes"]] })
    await chat.until("continue.sent", [{ reason: "idle" }])
    expect(chat.events("turn.resumed")).toHaveLength(2)
  })

  it("neither continues nor aborts while a permission is open, and takes a refusal for a stop", async (test) => {
    const chat = await newChat(test, ARMED)
    await chat.prompt([tool("bash", { command: "touch made" })])
    await chat.until("turn.blocked", [{ on: "permission" }])
    chat.put("idle-continue.json", { ...HUNG, stuck_threshold_minutes: 0.01 })
    chat.approve()
    await expectNothingSent(chat)
    expect(chat.events("continue.aborted")).toEqual([])
    chat.put("idle-continue.json", ARMED["idle-continue.json"])
    const [permission] = await chat.call("/permission")
    await chat.call(`/permission/${permission.id}/reply`, { reply: "reject" })
    await chat.until("turn.ended", [{ outcome: "interrupted" }])
    await expectNothingSent(chat)
  })

  it("hands the prompt to a subagent in a child session", async (test) => {
    const chat = await newChat(test, armed({ subagent_enabled: true, subagent_delay_ms: DEBOUNCE_MS }))
    await chat.prompt([say("Done")])
    await chat.until("turn.ended", [{ outcome: "done" }, { outcome: "done" }])
    const [child, ...others] = await chat.call(`/session/${chat.id}/children`)
    expect(others).toEqual([])
    expect((await chat.call(`/session/${child.id}/message`))[0]).toMatchObject({
      info: { agent: "explore" },
      parts: [{ text: "CANARY go on" }],
    })
    expect(chat.events("turn.started")).toMatchObject([{ by: "human" }, { by: "machine" }])
    expect([chat.events("subagent.started"), chat.events("subagent.ended")]).toMatchObject([[{}], [{}]])
    expect(stored(user, "turn.started").map(({ session }) => session)).not.toContain(child.id)
  })

  it("records an error as a failed turn", async (test) => {
    const chat = await newChat(test, {})
    await chat.prompt([], { model: { providerID: "mock", modelID: "missing" } })
    await chat.until("turn.ended", [{ outcome: "failed" }])
  })

  it("keeps only your prompt of an excluded folder, and continues nothing there", async (test) => {
    const chat = await newChat(test, ARMED, `private/${folderFor(test)}`)
    await chat.prompt([say("All done")])
    await eventually(() => expect(stored(user, "user.acted").slice(0, 1)).toMatchObject([{ prompted: true }]))
    await eventually(() => expect(chat.model.stepsLeft()).toBe(0))
    await expectNothingSent(chat)
    expect(chat.events("turn.started")).toEqual([])
  })

  it("takes the turn of `opencode run` for a machine's", async ({ onTestFinished }) => {
    const other = newUser()
    const stage = await newProject(other, "script", ARMED, onTestFinished)
    stage.approve()
    await runTurn({ ...stage, env: opencodeEnv(other) }, [say("Done")], program("opencode"), ["run", "Work"])
    expect(stored(other, "turn.started")).toMatchObject([{ by: "machine" }])
    expect(stored(other, "turn.ended")).toMatchObject([{ outcome: "done" }])
    expect(stored(other, "continue.sent")).toEqual([])
  })

  it("tells who sent each prompt of a chat that passes between `opencode run` and you", async (test) => {
    const other = newUser()
    const stage = { ...(await newProject(other, "both", {}, test.onTestFinished)), env: opencodeEnv(other) }
    const run = (...args) => runTurn(stage, [say("Done")], program("opencode"), ["run", ...args])
    await run("Work")
    const tui = await openOpencode(stage, [program("opencode"), "--continue"], "Done", test.onTestFinished)
    await tui.prompt("Now by hand", [say("Done by hand")])
    await untilStored(other, "turn.ended", 2)
    tui.kill()
    await run("--continue", "And again")
    expect(other.json(["turns"]).map(({ by }) => by)).toEqual(["machine", "human", "machine"])
  })

  it("says once what is wrong with a config", async (test) => {
    const chat = await newChat(test, armed({ max_idle_cycles: "many" }))
    await chat.prompt([say("Done")])
    await chat.until("turn.ended", [{ outcome: "done" }])
    await expectNothingSent(chat)
    expect(chat.toasts()).toEqual([expect.stringMatching(/idle-continue.json: "max_idle_cycles" must be/)])
  })

  it("stands back for opencode-idle-continue, and works once when it is loaded twice", async (test) => {
    const chat = await newChat(test, {
      ...ARMED,
      "opencode-idle-continue.js": "export const Rival = async () => ({})",
      "copy.js": readFileSync(join(root, "packages/opencode/dist/server.js"), "utf8"),
      "opencode.json": { plugin: ["./opencode-idle-continue.js", "./copy.js"] },
    })
    await chat.prompt([say("Done")])
    await chat.until("turn.ended", [{ outcome: "done" }])
    await expectNothingSent(chat)
    expect(chat.toasts()).toEqual([expect.stringContaining("opencode-idle-continue is loaded too")])
  })
})

it("stores no content", () => {
  for (const path of filesUnder(user.home)) expect(readFileSync(path, "utf8")).not.toContain("CANARY")
})

it("gives turns and steps the ids that an import of the same history gives them", () => {
  const fresh = { home: tempDir() }
  user.json(["import"], { env: { LULL_HOME: fresh.home } })
  const recorded = new Set(stored(user, "turn.started").map(({ session }) => session))
  for (const type of ["turn.started", "turn.ended", "agent.acted", "subagent.started"]) {
    const imported = stored(fresh, type).flatMap(({ id, session }) => (recorded.has(session) ? id : []))
    expect(imported.length, type).toBeGreaterThan(0)
    const live = stored(user, type).flatMap(({ id, via }) => (via ? [] : id))
    expect(live, type).toEqual(expect.arrayContaining(imported))
  }
})

it("lets OpenCode work when the ledger cannot be written, and sends nothing even once it can", async (test) => {
  const [chat, work] = [await newChat(test, ARMED), hold()]
  const ledger = join(user.home, "ledger")
  await chat.prompt([work, say("All done")])
  await work.reached
  renameSync(ledger, `${ledger}.away`)
  write(ledger, "")
  work.release()
  await eventually(async () => expect(await chat.call("/session/status")).toEqual({}))
  await eventually(() => expect(chat.toasts()).toEqual([expect.stringContaining("cannot write")]))
  rmSync(ledger)
  renameSync(`${ledger}.away`, ledger)
  await expectNothingSent(chat)
  expect(JSON.stringify(await chat.call(`/session/${chat.id}/message`))).toContain("All done")
})
