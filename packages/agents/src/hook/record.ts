import { type Chat, continueMode, isEvent, type LullEvent } from "@lull/core/internal"
import {
  appendEvents,
  type Env,
  homeOf,
  type Names,
  namesIn,
  openRecording,
  signOf,
} from "@lull/ledger/internal/append"
import { choicesFor, projectKey } from "../continue/choices.ts"
import { type Note, readNote, removeNote, writeNote } from "../live/notes.ts"
import { agentAbove, isAlive } from "../live/processes.ts"
import { isOverSsh, paneOf, withoutTerminal } from "../panes/pane.ts"
import { paneName } from "../panes/tmux.ts"
import { locatedEdits } from "../steps/edits.ts"
import { partId, planId, sessionName, stepId } from "../steps/ids.ts"
import { textOf } from "../steps/step.ts"
import { type Call, type Hooks, idFrom, type Payload } from "./hooks.ts"

/** Enough of a text to tell it from another. Hashing megabytes would keep the agent waiting. */
const HASHED_CHARACTERS = 4_096

/** A value that is nested too deeply to be written out must not cost the event. */
function asText(value: unknown): string {
  try {
    return JSON.stringify(value) ?? ""
  } catch {
    return ""
  }
}

type Told = Pick<Call, "payload" | "env" | "now" | "note" | "addNote">

function callWith(
  told: Told,
  names: Names,
  isOut: (folder: string) => boolean,
  cwd: string | undefined,
): Call {
  return {
    ...told,
    keyedHash(...parts) {
      const texts = parts.map(asText)
      return names.file(texts.map((text) => text.length + text.slice(-HASHED_CHARACTERS)).join())
    },
    stepped(call, { action, edits = [], tasksLeft }, more = {}) {
      const id = idFrom(stepId, call)
      const [first, ...others] = locatedEdits(edits, names.localFile, cwd).flatMap(({ editedIn, ...edit }) =>
        editedIn !== undefined && isOut(editedIn) ? [] : edit,
      )
      const step = { type: "agent.acted", action, ...more } as const
      const isPlan = tasksLeft !== undefined && !more.subagent
      return [
        { ...step, ...first, id },
        ...others.map((edit, index) => ({ ...step, ...edit, isPart: true, id: id && partId(id, index) })),
        ...(isPlan ? [{ type: "agent.planned", tasksLeft, id: idFrom(planId, call) } as const] : []),
      ]
    },
  }
}

/** Notes the agent's process and its pane when a turn begins or blocks, since a chat can be resumed in another. */
function keepNote(
  home: string,
  hooks: Hooks,
  events: readonly LullEvent[],
  chat: Chat,
  more: Note,
  env: Env,
) {
  if (events.some(({ type }) => type === "session.ended")) return removeNote(home, chat)
  const isAtWork = events.some(({ type }) => type === "turn.started" || type === "turn.blocked")
  if (!isAtWork && Object.keys(more).length === 0) return
  const note = readNote(home, chat)
  const isKnown = note.process && isAlive(note.process)
  const host = isKnown ? note.process : agentAbove(hooks.isPlugin ? process.pid : process.ppid, hooks.agent)
  // A server that runs many chats has the variables of whichever terminal started it.
  const found = () => (host?.isNamed && !host.tty ? withoutTerminal(paneOf(env)) : paneOf(env))
  const pane =
    isKnown && note.pane?.TMUX && note.pane.TMUX === env.TMUX && note.pane.TMUX_PANE === env.TMUX_PANE
      ? note.pane
      : found()
  const isNamed = pane === note.pane && !events.some(({ type }) => type === "turn.started")
  const name = isNamed ? note.pane?.name : paneName(pane, env)
  writeNote(home, chat, { ...note, ...more, process: host, pane: { ...pane, name }, isLeftOut: undefined })
}

/** A chat whose turn is done, of an agent that you have set to be continued. */
export type Stopped = Chat & { readonly folder: string }

const isDone = (event: LullEvent) => event.type === "turn.ended" && event.outcome === "done"

/** Appends what one call of a hook tells, unless recording is paused. */
export function record(
  hooks: Hooks,
  event: string,
  payload: Payload,
  env: Env,
  now: number,
): Stopped | undefined {
  const hook = Object.hasOwn(hooks.events, event) ? hooks.events[event] : undefined
  const session = textOf(hooks.sessionOf(payload))
  if (!hook || !session) return undefined
  const home = homeOf(env)
  const recording = openRecording(home, env, now)
  if (recording.pauseAt(now)) return undefined

  const names = namesIn(home)
  const folders = hooks.foldersOf(payload, env).flatMap((folder) => textOf(folder) || [])
  const { isBlind } = recording
  const isOut = (folder: string) => !isBlind && recording.excludedUntil(folder) > now
  const isExcluded = folders.filter(isOut).length > 0
  const place = folders[0] === undefined || isExcluded || isBlind ? undefined : names.place(folders[0])
  const shared = { agent: hooks.agent, session: sessionName(session), project: place?.project }

  const toNote: Note = {}
  const note = () => readNote(home, shared)
  const addNote = (more: Note) => void Object.assign(toNote, more)
  const isContinued = () =>
    hooks.continuing !== undefined &&
    !isExcluded &&
    (continueMode(recording.settings, hooks.agent) !== "off" ||
      choicesFor(home, shared, place && projectKey(names, folders[0] ?? "")).length > 0)
  const events = hook
    .read(callWith({ payload, env, now, note, addNote }, names, isOut, folders[0]))
    .flatMap(({ agoMs = 0, ...sighting }): LullEvent[] => {
      const where = sighting.type === "turn.started" && { folder: place?.folder, overSsh: isOverSsh(env) }
      const whole = Object.assign(
        { type: sighting.type, at: now - agoMs },
        shared,
        sighting,
        where,
        isBlind && { file: undefined },
      )
      if (!isEvent(whole)) return []
      return [
        whole.type === "turn.ended" && isDone(whole) && isContinued() ? { ...whole, mayGoOn: true } : whole,
      ]
    })
  appendEvents(home, isExcluded ? events.flatMap((each) => signOf(each, hooks.surface)) : events)
  if (!isExcluded) keepNote(home, hooks, events, shared, toNote, env)
  else if (note().process) writeNote(home, shared, { process: note().process, isLeftOut: true })
  const [folder] = folders
  return folder && events.some(isDone) && isContinued()
    ? { agent: hooks.agent, session: shared.session, folder }
    : undefined
}
