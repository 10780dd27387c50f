import {
  type Arrival,
  gatesOf,
  hashId,
  isAhead,
  type LullEvent,
  lateReplacements,
  type Pause,
  sessionMark,
  type TranscriptEvent,
  type Withheld,
} from "@lull/core/internal"
import { type Excluded, type Names, type Recording, signOf } from "@lull/ledger/internal"
import { remembering } from "@lull/ledger/internal/append"
import type { Checkout, Origin, Piece, Recorded } from "../history/source.ts"
import { isErasedWith, lazyPlaces } from "./places.ts"

export type Screened = {
  readonly kept: readonly TranscriptEvent[]
  readonly signs: readonly LullEvent[]
  /** What must be stored beside those of the kept events that were new, for want of erased steps. */
  readonly replacementsFor: (added: readonly LullEvent[]) => readonly LullEvent[]
}

export type Screening = Omit<Arrival, "exclusions"> & {
  readonly machine: string
  readonly names: Names
  readonly lastReadAt?: number
  /** False for a run that stores no event. */
  readonly notesNames?: boolean
  /** Whether a folder that is gone may have been an excluded one. */
  readonly isDoubtful: (recording: Recording, folder: string, checkout: Checkout) => boolean
  readonly findHashed: (recording: Recording, label: string | undefined) => string | undefined
}

/** A caller's own globs are not written down, so they have no pause. */
type Exclusion = Pick<Excluded, "until"> & Partial<Excluded>
const ONCE: Exclusion = { until: Infinity }

/** A time in which a chat worked in another folder than its first. */
type Stay = { readonly from: number; readonly exclusion: Exclusion | undefined }

/** Where a chat's events belong, and what is excluded of them. */
type Chat = {
  project?: string
  /** The folder by which it has that project. */
  readonly path?: string
  /** The id of its worktree. */
  readonly folder?: string
  readonly exclusion?: Exclusion | undefined
  readonly isFolderUnknown?: true
  readonly stays: Stay[]
}

const stayAt = ({ stays }: Chat, at: number) => stays.findLast(({ from }) => from <= at)

function exclusionAt(chat: Chat, at: number): Exclusion | undefined {
  if (!chat.exclusion && chat.stays.length === 0) return undefined
  return [chat.exclusion, stayAt(chat, at)?.exclusion].find((each) => at < (each?.until ?? 0))
}

/** In place, since to copy each of an import's events would take a twentieth of its time. */
function giveProject({ project, folder }: Chat, event: TranscriptEvent): TranscriptEvent {
  const own: { project?: string | undefined; folder?: string | undefined } = event
  own.project = project
  if (folder && event.type === "turn.started") own.folder = folder
  return event
}

/** Of an edit in an excluded folder, only the step stays. */
function screenEdit(edit: Recorded, excludedUntil: number) {
  edit.editedIn = undefined
  if (edit.at < excludedUntil)
    Object.assign(edit, { file: undefined, linesAdded: undefined, linesRemoved: undefined })
}

/** Gives one transcript's events their project, and keeps out what a pause, an erasure or an excluded folder covers. */
export function screenFor(
  recording: Recording,
  { machine, names, isDoubtful, findHashed, notesNames, lastReadAt = 0, ...arrival }: Screening,
) {
  const places = lazyPlaces(names)
  let chat: Chat = { stays: [] }
  let isLeftOutOnce = false
  const withheld = new Map<string, Withheld>()
  let exclusions = recording.exclusions()
  let gate = gatesOf({ ...arrival, exclusions }, machine)
  const ownErasures = exclusions.erasures.flatMap(({ ofMachine, ...each }) =>
    ofMachine === machine ? [each] : [],
  )
  const replacements = lateReplacements(ownErasures, recording)
  // A reading that is dated ahead can only be compared with the date that a pause was first given.
  const isSinceReading = ({ to, hidesFrom }: Pause) =>
    to >= lastReadAt || (isAhead(lastReadAt, arrival.now) && hidesFrom >= lastReadAt)
  const wasPaused = exclusions.pauses.some(
    (each) => each.machine === machine && !each.folder && isSinceReading(each),
  )
  /** The start of the last turn that is kept. */
  let startedAt: number | undefined

  function exclusionOf(folder: string): Exclusion | undefined {
    if (!recording.isLeftOutOnce(folder)) return recording.folders.exclusionOf(folder)
    isLeftOutOnce = true
    return ONCE
  }

  const excludedUntil = remembering(recording.excludedUntil)

  function widenErasures(folder: string, project: string) {
    const isWanted = (erasure: (typeof exclusions.erasures)[number]) =>
      erasure.ofMachine === machine && isErasedWith(erasure, folder, names)
    if (!exclusions.erasures.some(isWanted)) return
    const erasures = exclusions.erasures.map((erasure) =>
      isWanted(erasure) ? { ...erasure, projects: [...(erasure.projects ?? []), project] } : erasure,
    )
    exclusions = { ...exclusions, erasures }
    gate = gatesOf({ ...arrival, exclusions }, machine)
  }

  function chatFrom({ folder: named, label, others = [], isToCome, ...checkout }: Origin, at: number): Chat {
    const folder = named || findHashed(recording, label)
    if (!folder) {
      if (isToCome || label === undefined) return { stays: [] }
      return { project: names.file(label), isFolderUnknown: true, stays: [] }
    }
    const isUnnamed = isDoubtful(recording, folder, checkout)
    const [exclusion] = [folder, ...others]
      .flatMap((each) => exclusionOf(each) ?? [])
      .sort((a, b) => (a.until < b.until ? 1 : -1))
    const place =
      isUnnamed || exclusion?.until === Infinity
        ? { project: names.file(folder) }
        : { ...places.place(folder, at), path: folder }
    widenErasures(folder, place.project)
    return { ...place, exclusion, stays: [] }
  }

  /** A chat can outlast the repository at its path. */
  function placeTurn(path: string, at: number) {
    if (names.project(names.locate(path).root, at) === chat.project) return
    chat.project = places.place(path, at).project
    widenErasures(path, chat.project)
  }

  /** Whether an import would let in a stored event of a chat. Some stand for erased steps, and no transcript has those. */
  function canRemake(its: Chat, stored: TranscriptEvent): boolean {
    const mayStandForStep = stored.type !== "turn.started" && stored.type !== "turn.ended"
    const isOut = (event: TranscriptEvent) =>
      gate(event, its) || (mayStandForStep && gate({ ...event, type: "agent.acted" }))
    const isUnsure = (wasPaused || its.exclusion) && isAhead(stored.at, arrival.now)
    return !(
      isUnsure ||
      exclusionAt(its, stored.at) ||
      isOut(stored) ||
      isOut(giveProject(its, { ...stored }))
    )
  }

  /** Takes in where a piece's chat works, before its events are sifted. Gives `canRemake` for that chat. */
  function follow({ origin, moves = [], events }: Piece) {
    if (origin) chat = chatFrom(origin, events[0]?.at ?? arrival.now)
    const its = chat
    for (const { folder, from, ...checkout } of moves) {
      isDoubtful(recording, folder, checkout)
      const exclusion = exclusionOf(folder)
      if (exclusion?.until !== its.stays.at(-1)?.exclusion?.until) its.stays.push({ from, exclusion })
    }
    return (stored: TranscriptEvent) => canRemake(its, stored)
  }

  /** A turn that goes into an excluded folder ends there, as far as the ledger knows. */
  function cutShort(event: TranscriptEvent): TranscriptEvent[] {
    const from = stayAt(chat, event.at)?.from
    if (event.type !== "turn.ended" || startedAt === undefined || from === undefined || from <= startedAt)
      return []
    return [{ ...event, at: from, outcome: "unknown" }]
  }

  /** The first id of each erased project that the chat is of. Another machine has other ids for it. */
  const erasedAs = ({ project = "" }: Chat) =>
    exclusions.erasures.flatMap(({ ofMachine, projects }) =>
      ofMachine === machine && projects?.includes(project) ? projects.slice(0, 1) : [],
    )

  function withhold(event: TranscriptEvent, folder: string | undefined) {
    const key = `${event.agent} ${event.session} ${folder}`
    if (withheld.has(key)) return
    const own = { machine, session: sessionMark(event), folder }
    withheld.set(key, own)
    for (const project of erasedAs(chat)) withheld.set(`${key} ${project}`, { ...own, project })
  }

  /** A wrong clock hides whether what is dated ahead was done in a pause or an exclusion, so after one it counts as such. */
  function aheadInPause(event: TranscriptEvent): "paused" | undefined {
    if (!(wasPaused || chat.exclusion) || !isAhead(event.at, arrival.now)) return undefined
    const key = `${event.agent} ${event.session} ahead`
    const [from = Infinity, to = 0] = withheld.get(key)?.stamped ?? []
    const stamped = [Math.min(from, event.at), Math.max(to, event.at + 1)] as const
    withheld.set(key, { machine, session: sessionMark(event), stamped })
    return "paused"
  }

  function sift(events: readonly Recorded[]): Screened {
    const [kept, unpaused, signs]: [TranscriptEvent[], TranscriptEvent[], LullEvent[]] = [[], [], []]
    for (const told of events) {
      const { begunAt } = told
      if (begunAt !== undefined) told.begunAt = undefined
      if (told.editedIn !== undefined) screenEdit(told, excludedUntil(told.editedIn))
      if (told.type === "turn.started" && chat.path !== undefined) placeTurn(chat.path, told.at)
      const event = giveProject(chat, told)
      const whyAtStart = begunAt === undefined ? undefined : gate({ ...event, at: begunAt })
      const [why, exclusion] = [
        aheadInPause(event) ?? gate(event, chat) ?? whyAtStart,
        exclusionAt(chat, event.at),
      ]
      const isKept = !why && !exclusion
      if (isKept) kept.push(event)
      else if (why || exclusion !== ONCE) withhold(event, exclusion?.folder)
      if (!exclusion && (!why || why === "erased")) unpaused.push(event)
      if (why === "excluded" || (exclusion && !why)) {
        // A prompt that a later import may bring must find its id free.
        signs.push(
          ...signOf(exclusion === ONCE ? { ...event, id: hashId(`sign ${event.id}`) } : event, "terminal"),
        )
        if (exclusion !== ONCE) kept.push(...cutShort(event))
      }
      if (event.type === "turn.started") startedAt = isKept ? event.at : undefined
    }
    if (notesNames) places.noteNamesOf(kept)
    return { kept, signs, replacementsFor: (added) => replacements(unpaused, added) }
  }

  return {
    now: arrival.now,
    follow,
    sift,
    /** The chats of which something was left out. */
    withheld: () => [...withheld.values()],
    /** Whether the caller's own globs covered any folder. */
    isLeftOutOnce: () => isLeftOutOnce,
  }
}
