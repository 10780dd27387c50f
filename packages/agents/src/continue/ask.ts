import {
  type Asking,
  type ContinueEvent,
  choiceAmong,
  decideContinue,
  messageOf,
  type Standing,
} from "@lull/core/internal"
import {
  appendEvents,
  type Env,
  homeOf,
  namesIn,
  openRecording,
  type Place,
  tryLock,
} from "@lull/ledger/internal/append"
import { lenientSettings, updatedPresent } from "@lull/ledger/internal/present"
import { sessionName } from "../steps/ids.ts"
import { choicesFor, projectKey } from "./choices.ts"
import { logDecision } from "./log.ts"
import { markOf } from "./progress.ts"
import { type Setup, setupFor } from "./setup.ts"

const LOCK_RETRY_MS = 50

export type Question = Pick<Asking, "agent" | "session" | "outputAt" | "isAtStop" | "limit"> & {
  /** The chat's working folder. */
  readonly folder: string
  readonly env: Env
  /** Something else continues this agent too. */
  readonly hasRival?: boolean
  /** It is read once the lock is held, so that no earlier send can lie in the future. */
  readonly clock?: () => number
}

export type Act =
  | { readonly act: "send"; readonly prompt: string; readonly subagent: string | undefined }
  | { readonly act: "abort" }

export type ContinueOutcome = {
  /** It is in the ledger already, and the caller must now do it. */
  readonly todo?: Act | undefined
  /** Undefined while another process holds the lock. */
  readonly standing: Standing | undefined
  /** When to ask again at the latest. Files can change before that. */
  readonly wakeAt: number
  readonly fault?: string | undefined
}

export function obstacleIn({ fault, untrusted, prompt }: Setup): Standing | undefined {
  if (fault) return "broken-config"
  if (untrusted.length > 0) return "untrusted"
  return prompt === undefined ? "no-prompt" : undefined
}

function todoFor(event: ContinueEvent, { config, prompt }: Setup): Act | undefined {
  if (event.type === "continue.aborted") return { act: "abort" }
  if (event.type !== "continue.sent") return undefined
  const text = event.reason === "retry" ? config.ai_stuck_retry_prompt : prompt
  const subagent = event.toSubagent ? config.subagent_agent_type : undefined
  return text === undefined ? undefined : { act: "send", prompt: text, subagent }
}

const turnAfter = ({ at, agent, session }: ContinueEvent, { project, folder }: Place) =>
  ({ type: "turn.started", at, agent, session, project, ...(folder && { folder }), by: "machine" }) as const

function decide(home: string, question: Question, now: number): ContinueOutcome {
  const { folder, env, hasRival } = question
  const recording = openRecording(home, env, now)
  if (recording.pauseAt(now) || recording.excludedUntil(folder) > now)
    return { standing: "paused", wakeAt: Infinity }
  const { settings, isWhole } = lenientSettings(home)
  const { state, ahead } = updatedPresent(home, settings, now)
  const chat = { agent: question.agent, session: sessionName(question.session) }
  const names = namesIn(home)
  const choice = choiceAmong(choicesFor(home, chat, projectKey(names, folder)), state, now)
  const setup = setupFor(folder, env, question.agent, choice !== undefined)
  const fault =
    setup.fault ?? (isWhole ? undefined : "lull's settings are broken: `lull config list` says where.")
  const hasGoneBack = ahead.some(({ type }) => type === "continue.sent")
  const obstacle = hasRival ? "rival" : hasGoneBack ? "clock" : obstacleIn({ ...setup, fault })
  const mark = markOf(folder, setup.config.watch_files, names)
  const asking = { ...question, ...chat, choice, config: setup.config, mark, obstacle }
  const { event, standing, wakeAt } = decideContinue(state, asking, now, settings)
  if (!event) return { standing, wakeAt, fault }
  // No hook tells of the turn that a stop hook's reply begins. Under the lock, a second hook finds it running.
  const beginsTurn = question.isAtStop && event.type === "continue.sent"
  appendEvents(home, beginsTurn ? [event, turnAfter(event, names.place(folder))] : [event])
  if (setup.config.log_enabled) logDecision(home, event)
  return { todo: todoFor(event, setup), standing, wakeAt, fault }
}

/** Runs the decider for one chat, under the one lock. It never throws, and in doubt there is nothing to do. */
export function askToContinue(question: Question): ContinueOutcome {
  const { env, clock = Date.now } = question
  try {
    const home = homeOf(env)
    const release = tryLock(home, "continue")
    if (!release) return { standing: undefined, wakeAt: clock() + LOCK_RETRY_MS }
    try {
      return decide(home, question, clock())
    } finally {
      release()
    }
  } catch (error) {
    return { standing: "unwritable", wakeAt: Infinity, fault: messageOf(error) }
  }
}
