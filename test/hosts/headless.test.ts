import { spawn } from "node:child_process"
import { once } from "node:events"
import { readFileSync, rmSync } from "node:fs"
import { join } from "node:path"
import { setTimeout as pause } from "node:timers/promises"
import { describe, expect, it } from "vitest"
import { textUnder, write } from "../support/files.ts"
import { newUser } from "../support/lull.ts"
import { claude } from "./drivers/claude.ts"
import { codex } from "./drivers/codex.ts"
import { gemini } from "./drivers/gemini.ts"
import { program } from "./drivers/host.ts"
import { importAfresh, install, stored, untilStored } from "./ledger.ts"
import { edit, read, say, shell, think, tool } from "./model/steps.ts"

const HOSTS = [
  { agent: "claude", start: claude, tools: ["shell", "read", "edit", "tool-failure"] },
  // Codex reads through its shell.
  { agent: "codex", start: codex, tools: ["shell", "shell", "edit", "tool-failure"] },
  // To Gemini CLI, an exit code is no failure.
  { agent: "gemini", start: gemini, tools: ["shell", "read", "edit", "shell"] },
]
/** A transcript's last turn is over, and its tokens are stored, only once nothing has followed for a moment. */
const UNTIL_OVER_MS = 2_000
const WORDS = ["thought", "response"]

const actions = (user) => stored(user, "agent.acted").map(({ action }) => action)
const toolsOf = (user) => actions(user).filter((action) => !WORDS.includes(action))
const wordsOf = (user) => actions(user).filter((action) => WORDS.includes(action))
const edits = (user) =>
  stored(user, "agent.acted")
    .filter(({ action }) => action === "edit")
    .map(({ project, file, linesAdded, linesRemoved }) => ({ project, file, linesAdded, linesRemoved }))

describe.each(HOSTS)("$agent", ({ agent, start, tools }) => {
  async function installed(profile) {
    const user = newUser()
    const host = await start(user)
    install(user, agent, profile)
    await host.approveHooks?.()
    return { user, host }
  }

  async function work(host) {
    const file = write(join(host.project, "CANARY.txt"), "CANARY\nold\n")
    const steps = [shell("echo CANARY"), read(file), edit(file, "old", "new\nCANARY"), shell("exit 3")]
    await host.run("CANARY prompt", [think(300), ...steps, say("CANARY reply")])
    expect(readFileSync(file, "utf8")).toBe("CANARY\nnew\nCANARY\n")
  }

  it("has each turn and step once: from its hooks, after an import, and after another", async () => {
    const { user, host } = await installed("both")
    await work(host)
    await host.run("CANARY again", [say("CANARY reply")])
    await untilStored(user, "turn.ended", 2)
    await untilStored(user, "agent.acted", tools.length)
    await pause(UNTIL_OVER_MS)
    const edges = () => [stored(user, "turn.started"), stored(user, "turn.ended")]
    const fromHooks = edges()
    const hookedEdits = edits(user)
    expect(fromHooks.map((each) => each.length)).toEqual([2, 2])
    expect(actions(user)).toEqual(tools)
    expect(hookedEdits).toMatchObject([{ file: expect.any(String), linesAdded: 2, linesRemoved: 1 }])

    expect(user.json(["import"])).toMatchObject({ files: 2, turns: 0, skippedLines: 0, problems: [] })
    expect(importAfresh(user)).toMatchObject({ filesRead: 2, events: 0 })
    expect(edges()).toEqual(fromHooks)
    expect(toolsOf(user)).toEqual(tools)
    expect(wordsOf(user)).toEqual(["thought", "response", "response"])
    const turn = { agent, by: "machine", outcome: "done", blockedMs: 0, projectName: "project" }
    expect(user.json(["turns"])).toMatchObject([turn, turn])
    expect(user.json(["report"]).deskMs).toBe(0)
    expect(textUnder(user.home)).not.toContain("CANARY")
    expect(textUnder(join(user.home, "ledger"))).not.toContain(host.project)

    // The transcripts alone tell the same.
    rmSync(join(user.home, "ledger"), { recursive: true })
    expect(importAfresh(user).turns).toBe(2)
    expect(edits(user)).toEqual(hookedEdits)
    expect(toolsOf(user)).toHaveLength(tools.length)
    expect(stored(user, "turn.started").map(({ session }) => session)).toEqual(
      fromHooks[0].map(({ session }) => session),
    )
  })

  it.each([
    ["timer", 0],
    ["counts", tools.length],
  ])("gets from an import what the %s profile leaves out", async (profile, hookedSteps) => {
    const { user, host } = await installed(profile)
    await work(host)
    await untilStored(user, "turn.ended", 1)
    await untilStored(user, "agent.acted", hookedSteps)
    await pause(UNTIL_OVER_MS)

    expect(user.json(["import"]).turns).toBe(0)
    expect(importAfresh(user).events).toBe(0)
    expect(toolsOf(user)).toHaveLength(tools.length)
    expect(wordsOf(user)).toEqual(WORDS)
    expect(user.json(["turns"])).toMatchObject([{ agent, outcome: "done" }])
  })
})

it("has the last step of a Claude Code that exits at once, however large it is", async () => {
  const user = newUser()
  const host = await claude(user)
  install(user, "claude", "counts")
  const content = "CANARY\n".repeat(100_000)
  host.model.script([tool("Write", { file_path: join(host.project, "large.txt"), content })])
  // With no turn left after the step, it fires no further hook and exits with 1.
  const args = ["-p", "Write", "--allowedTools", "Write", "--max-turns", "1"]
  await once(spawn(program("claude"), args, { cwd: host.project, env: host.env, stdio: "ignore" }), "exit")
  await untilStored(user, "agent.acted", 1)
  expect(edits(user)).toMatchObject([{ linesAdded: 100_000 }])
  expect(textUnder(user.home)).not.toContain("CANARY")
})

it("records nothing from Codex until the user has approved the hooks", async () => {
  const user = newUser()
  const host = await codex(user)
  install(user, "codex")
  await host.run("Before", [say("Done")])
  expect(stored(user, "turn.started")).toEqual([])
  await host.approveHooks()
  // Installing again must not void the approval.
  install(user, "codex")
  await host.run("After", [say("Done")])
  expect(stored(user, "turn.started")).toHaveLength(1)
})
