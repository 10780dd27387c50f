import type { HostState, KnownChat, SessionEvent, Surface } from "@lull/core/internal"
import type { Env } from "@lull/ledger/append"
import type { Note } from "../live/notes.ts"
import type { Step } from "../steps/step.ts"

export const PROFILES = ["timer", "counts", "both"] as const
export type Profile = (typeof PROFILES)[number]

export type Payload = Readonly<Record<string, unknown>>

type Bare<Event> = Event extends unknown
  ? { readonly [Key in keyof Event as Exclude<Key, "at" | "agent" | "session">]: Event[Key] | undefined } & {
      readonly type: Event[keyof Event & "type"]
      /** How long before the hook it happened. */
      readonly agoMs?: number | undefined
    }
  : never

/** An event without what all of one hook's events share. A field that is undefined is left out. */
export type Sighting = Bare<SessionEvent>

/** What a hook has to go by. */
export type Call = {
  readonly payload: Payload
  readonly env: Env
  readonly now: number
  /** What the chat's earlier hooks noted, and a way to add to that. */
  readonly note: () => Note
  readonly addNote: (more: Note) => void
  /** A keyed hash, for an id that can only be made from content. */
  readonly keyedHash: (...parts: unknown[]) => string
  /** The events for a finished tool call: its step, with the file hashed, and its to-do list. */
  readonly stepped: (call: string | undefined, step: Step, more?: Acted) => Sighting[]
}

export type Acted = {
  readonly tookMs?: number | undefined
  readonly subagent?: string | undefined
  readonly turn?: string | undefined
}

/** What there is to go by when a chat's host is asked. */
export type Asked = {
  readonly env: Env
  readonly now: number
  /** The process that calls its hooks, if that is known to live. */
  readonly process: Note["process"]
  readonly pane: Note["pane"]
  /** That process also runs another chat that is at work. */
  readonly isShared: boolean
}

export type AskHost = (chat: KnownChat, asked: Asked) => HostState | undefined

export type Hook = {
  /** The profile that installs it. "both" installs all, and "never" is only understood if it comes. */
  readonly in: "timer" | "counts" | "each" | "never"
  /** Narrows the hook down, in the agents that can. */
  readonly matcher?: string
  /** The agent waits only until its payload is handed over, and gets no reply. Not on Windows. */
  readonly inBackground?: {
    /** Those of the environment that go with the payload. */
    readonly variables: readonly string[]
  }
  readonly read: (call: Call) => Sighting[]
}

/** One agent's hooks. */
export type Hooks = {
  readonly agent: string
  readonly surface: Surface
  readonly events: Readonly<Record<string, Hook>>
  readonly sessionOf: (payload: Payload) => unknown
  /** The folders that the work is in. The first names the project. */
  readonly foldersOf: (payload: Payload, env: Env) => readonly unknown[]
  /** The answer that changes nothing. It must not depend on the payload, which may be broken. */
  readonly reply: (event: string) => string
  readonly continuing?: Continuing
  /** What the program itself shows of a chat, beside its hooks. */
  readonly hostState?: AskHost
  /** The id of the process that runs a chat, for when no hook has told it. */
  readonly processOf?: (session: string, env: Env) => number | undefined
  /** What the program calls a chat, if it has a name for it. */
  readonly nameOf?: (session: string, env: Env) => string | undefined
  /** It calls from inside the agent's own process. */
  readonly isPlugin?: boolean
}

/** How an agent's stop hook gives it a next prompt. */
export type Continuing = {
  readonly reply: (prompt: string) => string
  /** How many it takes between two of your prompts. One more would be counted, and never run. */
  readonly limit: (payload: Payload) => number
}

/** The hooks that a profile installs. */
export const hooksIn = ({ events }: Hooks, profile: Profile) =>
  Object.entries(events)
    .filter(
      ([, hook]) => hook.in === "each" || hook.in === profile || (profile === "both" && hook.in !== "never"),
    )
    .map(([event, hook]) => ({ event, matcher: hook.matcher }))

export const amountOf = (value: unknown) =>
  typeof value === "number" && value >= 0 && value < Infinity ? Math.round(value) : undefined

/** An id from the source's own, if it gave one. */
export const idFrom = (scheme: (own: string) => string, own: unknown) =>
  typeof own === "string" && own !== "" ? scheme(own) : undefined
