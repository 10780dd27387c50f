// What a user and the model do in each situation, and what is then true of the chat.
import { join } from "node:path"
import { setTimeout as pause } from "node:timers/promises"
import { write } from "../../support/files.ts"
import { PATIENCE_MS } from "../drivers/host.ts"
import { fail, hold, say, think, tool } from "../model/steps.ts"
import { QUESTION, refusalFile } from "./hosts.ts"

/** Longer than lull may be wrong for, so that no fault hides in a short state. */
const SECONDS = 7
const LONG_MS = SECONDS * 1000
const BRIEF_MS = 1_500
/** Time for a call back to come, before the user answers. */
const AWAY_MS = 4_000

/** The last steps of a turn. `reached` settles as the model gives its last word. */
function lastWord(chat, outcome = "done") {
  const held = hold()
  held.release()
  const reached = held.reached.then(() => chat.is(outcome, { calls: outcome }))
  // Some hosts try again without their optional features.
  return { reached, steps: [held, ...(outcome === "done" ? [say("That is all")] : Array(8).fill(fail()))] }
}

/** Prompts, lets `meanwhile` play its part, and waits for the model's last word. */
async function turn(chat, steps, meanwhile = async () => {}, outcome = "done") {
  const end = lastWord(chat, outcome)
  await chat.prompt([...steps, ...end.steps])
  await meanwhile()
  await end.reached
}

/** A step that stops the agent, from the moment at which the model gives it. The dialog may be drawn later. */
function blocking(chat, step, shown, calls) {
  const held = hold()
  held.release()
  async function wait() {
    await held.reached
    chat.is("blocked", { calls })
    await chat.shows(shown)
    await pause(LONG_MS)
  }
  return { steps: [held, step], wait }
}

function answer(chat) {
  chat.press("Enter")
  chat.is("working")
}

async function stop(chat, times = chat.host.escapes) {
  for (let count = 0; count < times; count++) {
    await pause(300)
    chat.press("Escape")
  }
  chat.is("stopped")
  await pause(BRIEF_MS)
  // Some hosts put the prompt back.
  chat.press("C-u")
}

async function untilAsked(chat, ...before) {
  const thinking = hold()
  await chat.prompt([...before, thinking, say("Never said")])
  await thinking.reached
  await pause(BRIEF_MS)
}

const inBackground = (command) => tool("Bash", { command, run_in_background: true })
const withStopHooks = ["claude", "codex", "gemini", "copilot"]

/** Each ends in a state that lasts. `hosts` are those that have it, if not all. */
const SITUATIONS = {
  "A plain turn": { play: (chat) => turn(chat, [think(AWAY_MS)]) },

  "A long command that you approve": {
    play(chat) {
      const { steps, wait } = blocking(chat, chat.host.command(SECONDS), chat.host.asks, "permission")
      return turn(chat, steps, () => wait().then(() => answer(chat)))
    },
  },

  "A slow tool of an MCP server that you approve": {
    hosts: ["codex", "gemini"],
    play(chat) {
      const { step, asks } = chat.host.slowTool
      const { steps, wait } = blocking(chat, step, asks, "permission")
      return turn(chat, steps, () => wait().then(() => answer(chat)))
    },
  },

  "A permission that you refuse": {
    async play(chat) {
      const { steps, wait } = blocking(chat, chat.host.command(1), chat.host.asks, "permission")
      await chat.prompt(steps)
      await wait()
      await stop(chat, 1)
    },
  },

  "A question": {
    async play(chat) {
      const toggle = () => chat.host.aroundQuestion && chat.press(chat.host.aroundQuestion)
      toggle()
      const { steps, wait } = blocking(chat, chat.host.question, QUESTION, "question")
      await turn(chat, [...steps, think(BRIEF_MS)], () => wait().then(() => answer(chat)))
      await pause(BRIEF_MS)
      toggle()
    },
  },

  "Esc before the first reply": {
    async play(chat) {
      await untilAsked(chat)
      await stop(chat)
    },
  },

  "A prompt that you type during the turn": {
    async play(chat) {
      const [first, end] = [hold(), lastWord(chat)]
      await chat.prompt([first, say("The first part"), think(LONG_MS), ...end.steps])
      await first.reached
      await chat.prompt([])
      await pause(BRIEF_MS)
      first.release()
      await end.reached
    },
  },

  "Another stop hook sends it back": {
    hosts: withStopHooks,
    play(chat) {
      write(join(chat.folder, refusalFile(chat.agent)), "")
      return turn(chat, [say("Is that enough?"), think(LONG_MS)])
    },
  },

  "An error of the model": { play: (chat) => turn(chat, [think(BRIEF_MS)], undefined, "failed") },

  "A compaction between turns": {
    async play(chat) {
      const summary = hold()
      chat.model.delayAsides(summary.wait)
      await chat.prompt([summary, say("A summary")], chat.host.compact)
      await summary.reached
      await pause(LONG_MS)
      summary.release()
      chat.is("stopped")
    },
  },

  "A command that runs on in the background": {
    hosts: ["claude"],
    play: (chat) => turn(chat, [inBackground(`sleep ${SECONDS + 2}`), say("It runs"), think(BRIEF_MS)]),
  },

  "A subagent that runs on in the background": {
    hosts: ["claude"],
    async play(chat) {
      const errand = { description: "Fetch it", prompt: "Fetch the thing", subagent_type: "general-purpose" }
      chat.model.scriptFor(errand.prompt, [think(LONG_MS), say("Fetched")])
      await turn(chat, [tool("Agent", errand), say("Sent off"), think(BRIEF_MS)])
    },
  },

  "A server that it leaves running": {
    hosts: ["claude"],
    play(chat) {
      write(join(chat.folder, "server.log"), "")
      return turn(chat, [inBackground(`tail --pid=${process.pid} -f server.log`)])
    },
  },

  "A server that only its port gives away": {
    hosts: ["claude"],
    play(chat) {
      const listen = `require("node:net").createServer().listen(0, "127.0.0.1")`
      const endWithTest = `setInterval(() => process.kill(${process.pid}, 0), 1000)`
      write(join(chat.folder, "app.cjs"), `${listen}\n${endWithTest}\n`)
      const command = inBackground(`${process.execPath} app.cjs | cat`)
      const { steps, wait } = blocking(chat, command, chat.host.asks, "permission")
      return turn(chat, [...steps, think(AWAY_MS)], () => wait().then(() => answer(chat)))
    },
  },

  "A scheduled prompt": {
    hosts: ["claude"],
    isSlow: true,
    async play(chat) {
      await turn(chat, [tool("CronCreate", { cron: "* * * * *", prompt: "Look again", recurring: false })])
      const [woken, end] = [hold(), lastWord(chat)]
      chat.model.script([woken, ...end.steps])
      await woken.reached
      chat.is("working")
      await pause(AWAY_MS)
      woken.release()
      await end.reached
    },
  },

  "A goal that takes three turns": {
    hosts: ["codex"],
    async play(chat) {
      const [part, end] = [[think(AWAY_MS), say("Some of it")], lastWord(chat)]
      const done = tool("update_goal", { status: "complete" }, "goals")
      await chat.prompt([...part, ...part, done, ...end.steps], "/goal finish it")
      await end.reached
    },
  },

  "kill -9": {
    async play(chat) {
      await untilAsked(chat)
      chat.kill()
      chat.is("stopped")
    },
    closes: true,
  },
}

export const situationsOf = (agent) =>
  Object.entries(SITUATIONS).filter(([, { hosts }]) => hosts?.includes(agent) ?? true)

export async function play(chat, [name, situation]) {
  chat.situation = name
  const stuck = pause(PATIENCE_MS, undefined, { ref: false }).then(() => "stuck")
  if ((await Promise.race([situation.play(chat), stuck])) === "stuck")
    throw new Error(`${chat.name} is stuck in "${name}":\n${chat.screen()}`)
  await pause(LONG_MS)
  chat.model.forget()
}
