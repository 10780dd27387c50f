// Real chats side by side under one daemon, with a record of what is true of each and of what lull shows.
import { execFileSync } from "node:child_process"
import { join } from "node:path"
import { setTimeout as pause } from "node:timers/promises"
import { sessionMark } from "../../../packages/core/src/internal.ts"
import { daemonUser } from "../../../packages/daemon/test/running.ts"
import { newUser } from "../../support/lull.ts"
import { install, noticesShown } from "../ledger.ts"
import { addStopHook, HOSTS } from "./hosts.ts"

const SETTINGS = { notices: { callBackSeconds: 0 }, summary: { enabled: false } }

function repositoryWithWorktree({ folder, env }) {
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=A", "-c", "user.email=a@example.com", ...args], {
      cwd: folder,
      env,
    })
  git("init", "-q", "project")
  git("-C", "project", "commit", "-q", "--allow-empty", "-m", "First")
  git("-C", "project", "worktree", "add", "-q", join(folder, "worktree"))
}

function newChat(agent, isInWorktree, stage) {
  let [session, prompts] = [undefined, 0]
  const chat = {
    agent,
    isInWorktree,
    name: isInWorktree ? `${agent} in the worktree` : agent,
    host: HOSTS[agent],
    model: stage.model,
    folder: stage.project,
    situation: "",
    truth: "stopped",
    calls: [],
    marks: new Set(),
    is(truth, { calls: cause } = {}) {
      chat.truth = truth
      if (cause) chat.calls.push({ at: Date.now(), cause, situation: chat.situation })
    },
    async open() {
      session = await stage.open()
    },
    async prompt(steps, text = `Prompt number ${++prompts}.`) {
      await session.prompt(text, steps)
      chat.is("working")
    },
    press: (key) => session.press(key),
    shows: (pattern) => session.shows(pattern),
    screen: () => session.screen(),
    kill: () => session.kill(),
  }
  return chat
}

export const isOf = (chat, { agent, folder }) => agent === chat.agent && Boolean(folder) === chat.isInWorktree

function shownOf(chat, agents) {
  const { state = "done", outcome = "stopped" } = agents.find((each) => isOf(chat, each)) ?? {}
  return state === "done" ? outcome : state
}

/** `places` are pairs of an agent and a folder, "project" or "worktree". TRUTH_COMMAND may name another build to try. */
export async function openDesk(places, onTestFinished, { hasHooks = true } = {}) {
  const user = daemonUser(SETTINGS, { PATH: newUser().env.PATH }, onTestFinished, process.env.TRUTH_COMMAND)
  repositoryWithWorktree(user)
  const stages = []
  for (const [agent, folder] of places) stages.push(await HOSTS[agent].start(user, folder, onTestFinished))
  for (const agent of new Set(hasHooks ? places.map(([agent]) => agent) : [])) {
    addStopHook(user, agent)
    install(user, agent)
  }
  for (const stage of hasHooks ? stages : []) await stage.approveHooks?.()
  // With nothing on PATH it has no desktop, and calls back through the stream below.
  user.json(["daemon", "start"], { env: { PATH: "" } })
  const stream = await user.call("/state/stream?surface=terminal&instance=truth")
  stream.text().catch(() => {})
  const chats = places.map(([agent, folder], index) => newChat(agent, folder === "worktree", stages[index]))
  for (const chat of chats) await chat.open()

  /** Compares every second, for as long as `work` takes. */
  async function watch(work) {
    const samples = []
    let isOver = false
    const done = work.finally(() => (isOver = true))
    done.catch(() => {})
    for (let at = Date.now(); !isOver; at += 1000) {
      await pause(at - Date.now())
      const truths = chats.map(({ situation, truth }) => ({ situation, truth }))
      const { agents } = await user.state()
      for (const chat of chats)
        for (const { session } of agents.filter((each) => isOf(chat, each)))
          chat.marks.add(sessionMark({ agent: chat.agent, session }))
      samples.push(
        ...chats.map((chat, index) => ({ chat, at, ...truths[index], shown: shownOf(chat, agents) })),
      )
    }
    await done
    return { chats, samples, notices: noticesShown(user, "call-back") }
  }
  return { user, chats, watch }
}
