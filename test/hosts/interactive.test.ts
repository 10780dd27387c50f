import { existsSync } from "node:fs"
import { join } from "node:path"
import { setTimeout as pause } from "node:timers/promises"
import { describe, expect, it, vi } from "vitest"
import { newUser } from "../support/lull.ts"
import { claude } from "./drivers/claude.ts"
import { gemini } from "./drivers/gemini.ts"
import { importAfresh, install, stored, untilStored } from "./ledger.ts"
import { hold, say, shell, tool } from "./model/steps.ts"

/** How long the user takes over a request: time enough for a hook's answer to show, if there were one. */
const PONDER_MS = 2_000
/** With no hook after a tool, a wait is laid from the tool's call, which is a moment before its dialog. */
const EARLY_MS = 250

async function opened(profile, start = claude) {
  const user = newUser()
  const host = await start(user)
  install(user, start.name, profile)
  return { user, host, session: await host.open() }
}

/** An agent writes its transcript a little after the fact. */
const untilTurns = (user, outcomes) =>
  vi.waitFor(() => expect(user.json(["turns"]).map(({ outcome }) => outcome)).toEqual(outcomes), {
    timeout: 20_000,
    interval: 300,
  })

describe.each(["both", "timer"])("Claude Code in a terminal, with the %s profile", (profile) => {
  it("is blocked on a permission that only the user can give", async () => {
    const { user, host, session } = await opened(profile)
    const [made, afterwards] = [join(host.project, "made"), hold()]
    await session.prompt("Make a file", [shell("touch made"), afterwards, say("It is there")])
    await session.shows("Do you want to proceed?")
    await untilStored(user, "turn.blocked", 1)
    await pause(PONDER_MS)
    expect(session.screen()).toContain("Do you want to proceed?")
    expect(existsSync(made)).toBe(false)

    session.press("Enter")
    await afterwards.reached
    expect(existsSync(made)).toBe(true)
    const answeredBy = Date.now()
    await pause(PONDER_MS)
    afterwards.release()
    await untilStored(user, "turn.ended", 1)
    await vi.waitFor(
      () => expect(user.json(["report"]).counters).toMatchObject({ shell: 1, response: 1 }),
      20_000,
    )

    const [turn, ...others] = user.json(["turns"])
    expect(others).toEqual([])
    expect(turn).toMatchObject({ by: "human", outcome: "done", estimatedBlockedMs: 0 })
    expect(turn.blockedMs).toBeGreaterThanOrEqual(PONDER_MS - (profile === "timer" ? EARLY_MS : 0))
    expect(turn.blockedMs).toBeLessThan(answeredBy - turn.startedAt + PONDER_MS / 2)
    expect(stored(user, "turn.blocked").filter(({ via }) => via)).toEqual([])
  })

  it("has turns that Esc cut short", async () => {
    const { user, session } = await opened(profile)
    const thinking = hold()
    await session.prompt("Look around", [shell("ls"), thinking, say("Never said")])
    await thinking.reached
    await untilStored(user, "turn.started", 1)
    session.press("Escape")
    await session.shows("Interrupted")
    await untilTurns(user, ["interrupted"])

    await session.prompt("Make a file", [shell("touch made")])
    await session.shows("Do you want to proceed?")
    await untilStored(user, "turn.blocked", 1)
    await pause(PONDER_MS)
    session.press("Escape")
    await untilTurns(user, ["interrupted", "interrupted"])
    expect(user.json(["turns"])[1].blockedMs).toBeGreaterThanOrEqual(PONDER_MS)

    await session.prompt("Say something", [say("Something")])
    await untilTurns(user, ["interrupted", "interrupted", "done"])
    expect(importAfresh(user).turns).toBe(0)
    expect(stored(user, "turn.started").map(({ via }) => via)).toEqual([undefined, undefined, undefined])
  })
})

it("has Claude Code's question and its subagent once each", async () => {
  const { user, session } = await opened("both")
  const options = ["Tea", "Coffee"].map((label) => ({ label, description: label }))
  const questions = [{ question: "Which drink?", header: "Drink", multiSelect: false, options }]
  const errand = { description: "Fetch it", prompt: "Fetch it", subagent_type: "general-purpose" }
  await session.prompt("Ask me", [tool("AskUserQuestion", { questions }), tool("Agent", errand)])
  await session.shows("Which drink?")
  await pause(PONDER_MS)
  session.press("Enter")
  await untilStored(user, "subagent.ended", 1)
  await vi.waitFor(() => expect(user.json(["report"]).counters.response).toBeGreaterThanOrEqual(2), 20_000)

  expect(importAfresh(user).turns).toBe(0)
  expect(user.json(["report"]).counters).toMatchObject({ prompt: 1, subagent: 1, tool: 2 })
  expect(stored(user, "subagent.ended")).toHaveLength(1)
  expect(stored(user, "turn.blocked").filter(({ via, on }) => via || on !== "question")).toEqual([])
  expect(user.json(["turns"])[0].blockedMs).toBeGreaterThan(PONDER_MS / 2)
})

it("has Gemini CLI blocked on a permission, and its turns closed at Esc by the transcript", async () => {
  const { user, host, session } = await opened("both", gemini)
  await session.prompt("Make a file", [shell("touch made")])
  await untilStored(user, "turn.blocked", 1)
  await session.shows("Allow once")
  await pause(PONDER_MS)
  session.press("Escape")
  await untilTurns(user, ["interrupted"])
  expect(existsSync(join(host.project, "made"))).toBe(false)
  expect(user.json(["turns"])[0].blockedMs).toBeGreaterThanOrEqual(PONDER_MS)

  const thinking = hold()
  await session.prompt("Think it over", [thinking, say("Never said")])
  await thinking.reached
  await session.shows("esc to cancel")
  session.press("Escape")
  await untilTurns(user, ["interrupted", "interrupted"])
})
