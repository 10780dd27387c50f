import { expect, it } from "vitest"
import { seeded } from "../../packages/core/src/testing/random.ts"
import { openDesk } from "./truth/desk.ts"
import { HOSTS } from "./truth/hosts.ts"
import { score, tableOf } from "./truth/score.ts"
import { play, situationsOf } from "./truth/situations.ts"

const MINUTES = Number(process.env.TRUTH_MINUTES ?? 0)
const MAX_WRONG_SECONDS = 5
const TIMEOUT_MS = (MINUTES + 6) * 60_000

function check(watched) {
  const scored = score(watched)
  const { chatSeconds, rightShare, calls, wrongRuns, wrongCalls } = scored
  const longest = Math.max(0, ...wrongRuns.map(({ seconds }) => seconds))
  console.table(tableOf(watched, scored))
  console.log({ chatSeconds, rightShare, longest, calls, wrongCalls: wrongCalls.length })
  expect.soft(wrongRuns.filter(({ seconds }) => seconds > MAX_WRONG_SECONDS)).toEqual([])
  expect.soft(wrongCalls).toEqual([])
  return scored
}

it("shows the truth in every situation that each program has", { timeout: 8 * 60_000 }, async (test) => {
  const agents = process.env.TRUTH_AGENTS?.split(",") ?? Object.keys(HOSTS)
  // What only Claude Code has gets a chat of its own, to save time.
  const places = [...agents.map((agent) => [agent, "project"]), ["claude", "worktree"]]
  const { chats, watch } = await openDesk(places, test.onTestFinished)
  const isOwn = (chat, [, { hosts }]) =>
    chat.agent !== "claude" || chat.isInWorktree === (hosts?.length === 1)
  async function playAll(chat) {
    for (const situation of situationsOf(chat.agent)) if (isOwn(chat, situation)) await play(chat, situation)
  }
  check(await watch(Promise.all(chats.map(playAll))))
})

it("sees a turn begin and end with no hooks, and an agent die", async (test) => {
  const places = ["claude", "codex", "gemini"].map((agent) => [agent, "project"])
  const { chats, watch } = await openDesk(places, test.onTestFinished, { hasHooks: false })
  async function playSome(chat) {
    const situations = situationsOf(chat.agent)
    await play(chat, situations[0])
    // Nothing that Gemini CLI writes tells its process.
    if (chat.agent !== "gemini") await play(chat, situations.at(-1))
  }
  check(await watch(Promise.all(chats.map(playSome))))
})

it.skipIf(MINUTES === 0)(
  "shows the truth of four chats in random situations",
  { timeout: TIMEOUT_MS },
  async (test) => {
    const places = [
      ["claude", "worktree"],
      ...["claude", "codex", "gemini"].map((agent) => [agent, "project"]),
    ]
    const { chats, watch } = await openDesk(places, test.onTestFinished)
    const until = Date.now() + MINUTES * 60_000
    async function playSome(chat, index) {
      const random = seeded(Number(process.env.SEED ?? 1) * 100 + index)
      const choices = situationsOf(chat.agent).filter(([, { isSlow }]) => !isSlow)
      // There is nothing to compact before the first turn.
      for (let next = choices[0]; Date.now() < until; ) {
        await play(chat, next)
        if (next[1].closes) await chat.open()
        next = next[1].closes ? choices[0] : random.pick(choices)
      }
    }
    expect(check(await watch(Promise.all(chats.map(playSome)))).rightShare).toBeGreaterThanOrEqual(0.98)
  },
)
