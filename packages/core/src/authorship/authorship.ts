import type { ReducerContext } from "../context.ts"
import { type Daily, NO_DAYS, rowsOn, withRows } from "../days/daily.ts"
import type { EventOf } from "../events/event.ts"
import { bounded } from "../focus/slots.ts"
import type { Attention } from "../focus/state.ts"
import { NONE, type Reducer } from "../reducer.ts"
import type { LocalDay } from "../time/zone.ts"
import {
  type Burst,
  MAX_BURSTS,
  newBurst,
  type Unseen,
  unknownIn,
  withClaim,
  withLateClaims,
  withSighting,
  withUnseen,
} from "./bursts.ts"
import {
  commitOf,
  type InFile,
  isEcho,
  linesIn,
  nothingSince,
  type Uncommitted,
  withLines,
  withTaken,
} from "./commits.ts"
import { type Change, type Commit, type Lines, NO_LINES, plus, type Written, withProject } from "./lines.ts"
import { afterAgent, afterOthers, NO_YOUNG, ripened, type Young } from "./survival.ts"

const MAX_COMMITS_A_DAY = 500

export type Authorship = {
  readonly written: Daily<Written>
  readonly commits: Daily<Commit>
  readonly uncommitted: readonly Uncommitted[]
  readonly files: readonly InFile[]
  /** In the order in which they end. */
  readonly bursts: readonly Burst[]
  readonly unseen: readonly Unseen[]
  readonly young: Young
}

type Earlier = { readonly calendar: LocalDay; readonly attention: Attention }
type Claim = EventOf<"agent.acted" | "editor.completed">

const changeOf = (event: { readonly linesAdded?: number; readonly linesRemoved?: number }): Change => ({
  added: bounded(event.linesAdded ?? 0),
  removed: bounded(event.linesRemoved ?? 0),
})

function onRow(
  written: Daily<Written>,
  day: LocalDay,
  project: string | null,
  change: (row: Written) => Written,
) {
  const blank = { project, you: 0, agent: 0, unknown: 0, aged: 0, kept: 0 }
  return withRows(written, day, withProject(rowsOn(written, day), blank, change))
}

function credited(
  state: Authorship,
  today: LocalDay,
  project: string | null,
  file: string | undefined,
  lines: Lines,
): Authorship {
  if (lines.you === 0 && lines.agent === 0 && lines.unknown === 0) return state
  // Fields are spelled out on this path: spreading them costs several times as much.
  const written = onRow(state.written, today, project, (row) => {
    const { you, agent, unknown } = plus(row, lines)
    return { project, you, agent, unknown, aged: row.aged, kept: row.kept }
  })
  const uncommitted = withProject(state.uncommitted, nothingSince(null, project), (row) => {
    const { you, agent, unknown } = plus(row, lines)
    return { project, since: row.since, you, agent, unknown }
  })
  const files = file === undefined ? state.files : withLines(state.files, file, project, lines)
  const { commits, bursts, unseen, young } = state
  return { written, commits, uncommitted, files, bursts, unseen, young }
}

function following(
  state: Authorship,
  bursts: readonly Burst[],
  young: Young,
  unseen = state.unseen,
): Authorship {
  const { written, commits, uncommitted, files } = state
  return { written, commits, uncommitted, files, bursts, unseen, young }
}

/** Only when a burst is over is it known that its removals were no agent's, and so not yet counted. */
function settled(state: Authorship, now: number): Authorship {
  const firstOpen = state.bursts.findIndex(({ until }) => until >= now)
  const over = Math.max(firstOpen < 0 ? state.bursts.length : firstOpen, state.bursts.length - MAX_BURSTS)
  if (over === 0) return state
  let { young, unseen } = state
  for (const burst of state.bursts.slice(0, over)) {
    if (burst.claimedNet === null) young = afterOthers(young, burst.file, burst.seen)
    unseen = withUnseen(unseen, burst)
  }
  return following(state, state.bursts.slice(over), young, unseen)
}

function inBurst(from: Authorship, file: string, at: number, change: (burst: Burst) => Burst) {
  const state = settled(from, at)
  const before = state.bursts.find((burst) => burst.file === file) ?? newBurst(file)
  const burst = change(before)
  return {
    state: following(state, [...state.bursts.filter((other) => other !== before), burst], state.young),
    project: burst.project,
    unknown: unknownIn(burst) - unknownIn(before),
  }
}

function claimed(from: Authorship, event: Claim, today: LocalDay): Authorship {
  const { file, at, project = null } = event
  const change = changeOf(event)
  const lines = { you: 0, agent: change.added, unknown: 0 }
  if (file === undefined) return credited(from, today, project, file, lines)
  const { state, unknown, project: seenIn } = inBurst(from, file, at, (burst) => withClaim(burst, change, at))
  const next = following(state, state.bursts, afterAgent(state.young, file, change, at, project))
  if (unknown === 0 || seenIn === project)
    return credited(next, today, project, file, { you: 0, agent: change.added, unknown })
  return credited(credited(next, today, seenIn, file, { ...NO_LINES, unknown }), today, project, file, lines)
}

function sighted(from: Authorship, event: EventOf<"editor.edited" | "editor.pasted">, today: LocalDay) {
  const [{ file, at }, change] = [event, changeOf(event)]
  const before = settled(from, at)
  const unseen = before.unseen.filter((each) => each.file === file)
  const others = unseen.length > 0 ? before.unseen.filter((each) => each.file !== file) : before.unseen
  const seen = following(before, before.bursts, before.young, others)
  const own = event.type === "editor.edited" ? unseen : NONE
  const { state, project, unknown } = inBurst(seen, file, at, (burst) =>
    withSighting(withLateClaims(burst, own, change), change, at, event.project ?? null),
  )
  return credited(state, today, project, file, { ...NO_LINES, unknown })
}

function typed(from: Authorship, event: EventOf<"editor.typed">, today: LocalDay): Authorship {
  const [state, change] = [settled(from, event.at), changeOf(event)]
  const next = following(state, state.bursts, afterOthers(state.young, event.file, change))
  return credited(next, today, event.project ?? null, event.file, { you: change.added, agent: 0, unknown: 0 })
}

function aged(from: Authorship, now: number, today: LocalDay): Authorship {
  const state = settled(from, now)
  const { young, aged } = ripened(state.young, now)
  let { written } = state
  for (const { project, lines, left } of aged) {
    const kept = Math.min(lines, Math.round(left))
    written = onRow(written, today, project, (row) => ({
      ...row,
      aged: row.aged + lines,
      kept: row.kept + kept,
    }))
  }
  return { ...state, young, written }
}

function committed(state: Authorship, event: EventOf<"git.acted">, { calendar, attention }: Earlier) {
  const { at, project = null } = event
  const work = state.uncommitted.find((row) => row.project === project) ?? nothingSince(null, project)
  const taken = state.files.filter(({ isTaken }) => isTaken)
  if (isEcho(work, at) && taken.length === 0) return state
  const isWhole = event.files === undefined
  const held = isWhole ? work : { ...work, ...linesIn(taken) }
  const files = state.files.filter((row) => !row.isTaken && !(isWhole && row.project === project))
  const left = linesIn(files.filter((row) => row.project === project))
  const earlier = rowsOn(state.commits, calendar).slice(1 - MAX_COMMITS_A_DAY)
  return {
    ...state,
    commits: withRows(state.commits, calendar, [...earlier, commitOf(held, at, attention.books.minutes)]),
    uncommitted: withProject(state.uncommitted, work, () => ({ ...left, project, since: at })),
    files,
  }
}

const hasLines = (event: { readonly linesAdded?: number; readonly linesRemoved?: number }) =>
  Boolean(event.linesAdded || event.linesRemoved)

/** Who wrote the lines, how many of an agent's last a day, and what went into each commit. */
export function authorship({
  settings,
}: Pick<ReducerContext, "settings">): Reducer<Authorship, null, Earlier> {
  const { enabled, commits } = settings.authorship
  return {
    initial: {
      written: NO_DAYS,
      commits: NO_DAYS,
      uncommitted: NONE,
      files: NONE,
      bursts: NONE,
      unseen: NONE,
      young: NO_YOUNG,
    },
    evolve(from, event, earlier) {
      if (!enabled) return from
      const { dueAt } = from.young
      const state = dueAt !== null && dueAt <= event.at ? aged(from, event.at, earlier.calendar) : from
      switch (event.type) {
        case "agent.acted":
          return (event.action === "edit" || event.action === "tab-edit") && hasLines(event)
            ? claimed(state, event, earlier.calendar)
            : state
        case "editor.typed":
          return hasLines(event) ? typed(state, event, earlier.calendar) : state
        case "editor.completed":
          return hasLines(event) ? claimed(state, event, earlier.calendar) : state
        case "editor.edited":
        case "editor.pasted":
          return hasLines(event) ? sighted(state, event, earlier.calendar) : state
        case "git.committed":
          return { ...state, files: withTaken(state.files, event.file) }
        case "git.acted":
          return commits && event.action === "commit" ? committed(state, event, earlier) : state
        default:
          return state
      }
    },
    view: () => null,
  }
}
