// A transcript can be copied to a machine that no pause or erasure names. What was left out must follow it.
import { type Erasable, type Erasure, isErased, sessionMark } from "../erasures/erasures.ts"
import { isRecord } from "../events/check.ts"
import { NEVER_LEFT_OUT } from "../events/vocabulary.ts"
import { isHidden, pauseAt } from "../pauses/pauses.ts"
import type { Exclusions } from "./exclusions.ts"
import { type Filed, isPair, type Pair } from "./lines.ts"

/** Chats of the machine in whose folder the line stands, of which something was left out. */
export type ChatsLine = {
  readonly type: "chats.withheld"
  /** Their `sessionMark`s. */
  readonly sessions: readonly string[]
  /** The `folder` of the pause that covers them, if they ran in an excluded one. */
  readonly folder?: string | undefined
  /** An id by which an erasure names their project. */
  readonly project?: string | undefined
  /** Where a wrong clock has dated what they did in a pause. */
  readonly stamped?: Pair | undefined
}

export const isChatsLine = (value: unknown): value is ChatsLine =>
  isRecord(value) &&
  value.type === "chats.withheld" &&
  Array.isArray(value.sessions) &&
  value.sessions.every((session) => typeof session === "string") &&
  (value.folder === undefined || typeof value.folder === "string") &&
  (value.project === undefined || typeof value.project === "string") &&
  (value.stamped === undefined || isPair(value.stamped))

/** One machine's word that a chat is its own. */
export type Withheld = Pick<ChatsLine, "folder" | "project" | "stamped"> & {
  readonly machine: string
  readonly session: string
}

export const withheldIn = (lines: readonly Filed<ChatsLine>[]): Withheld[] =>
  lines.flatMap(({ machine, sessions, folder, project, stamped }) =>
    sessions.map((session) => ({ machine, session, folder, project, stamped })),
  )

export type LeftOut = "erased" | "paused" | "excluded"

export type Arrival = {
  readonly exclusions: Exclusions
  /** By `sessionMark`. */
  readonly withheld: ReadonlyMap<string, readonly Withheld[]>
  readonly now: number
  /** A ledger has held these events, so a doubt about their transcript's dates does not touch them. */
  readonly wereStored?: boolean
}

/** Where nothing tells a chat's folder any more, only what was noted of the chat can. */
type Whereabouts = { readonly isFolderUnknown?: true }

type Gate = (event: Erasable, chat?: Whereabouts) => LeftOut | undefined

/**
 * Tells why an event may not come in, among those of one chat (or of none) that arrive for a machine. It meets
 * what holds for that machine, and for each one that has withheld some of the chat.
 */
function gateOf(
  { exclusions, withheld, now, wereStored }: Arrival,
  machine: string,
  chat: string | undefined,
): Gate {
  const owners = withheld.get(chat ?? "") ?? []
  const machines = [...new Set([machine, ...owners.map((owner) => owner.machine)])]
  const isListed = ({ sessions, projects }: Erasure) =>
    (chat !== undefined && sessions?.includes(chat) === true) ||
    owners.some(({ project }) => project !== undefined && projects?.includes(project))
  // A chat whose folder is gone resolves to another project than the one that was erased.
  const reaching = (erasures: Exclusions["givenBack"]) =>
    erasures
      .filter((erasure) => machines.includes(erasure.ofMachine) || isListed(erasure))
      .filter(({ folder }) => folder === undefined || owners.some((owner) => owner.folder === folder))
      .map((erasure) => ({
        ...erasure,
        ofMachine: undefined,
        ...(isListed(erasure) && { projects: undefined }),
      }))
  const erasures = reaching(exclusions.erasures)
  const givenBack = reaching(exclusions.givenBack).filter(({ cause }) => !(wereStored && cause === "pause"))
  const isKnown = owners.length > 0 || givenBack.some(isListed)
  // Work that is done now and is dated there is new. Once that time is over, a paused one is not worth the risk.
  // Nor is what a chat of that pause has from before the clock was found wrong.
  const stillOut = givenBack.flatMap((each) => {
    if (each.cause === "pause" && each.to <= now) return each
    if (!isKnown) return []
    return each.cause === "pause" ? { ...each, to: Math.min(each.to, each.at) } : each
  })
  const inDoubt = wereStored ? [] : owners.flatMap(({ stamped }) => (stamped ? [stamped] : []))
  const ofFolders = exclusions.pauses.filter(
    (pause) =>
      pause.folder !== undefined &&
      owners.some((owner) => owner.machine === pause.machine && owner.folder === pause.folder),
  )

  // What a machine had stored before its pause began stays, though a wrong clock has laid the pause over it.
  const isPaused = (event: Erasable, on: string) =>
    wereStored && event.machine === on
      ? isHidden(exclusions.pauses, event)
      : pauseAt(exclusions.pauses, event.at, on)

  return (event, { isFolderUnknown } = {}) => {
    if (NEVER_LEFT_OUT.has(event.type)) return undefined
    if (isErased(erasures, event) || isErased(event.at > now ? givenBack : stillOut, event)) return "erased"
    if (machines.some((each) => isPaused(event, each))) return "paused"
    if (inDoubt.some(([from, to]) => event.at >= from && event.at < to)) return "paused"
    // A machine judges its own folders by their paths, which is finer.
    const isExcluded = ofFolders.some(
      (pause) => event.at < pause.to && (isFolderUnknown || pause.machine !== machine),
    )
    return isExcluded ? "excluded" : undefined
  }
}

/** The same for events of any chat, each for the machine that it names or else for `own`. */
export function gatesOf(arrival: Arrival, own: string): Gate {
  if (arrival.exclusions.lines.length === 0) return () => undefined
  const gates = new Map<string, Gate>()
  return (event, chat) => {
    const machine = typeof event.machine === "string" ? event.machine : own
    const key = `${machine}\n${event.agent}\n${event.session}`
    const gate =
      gates.get(key) ?? gateOf(arrival, machine, event.session === undefined ? undefined : sessionMark(event))
    gates.set(key, gate)
    return gate(event, chat)
  }
}
