import {
  addDays,
  datesAmong,
  type ErasablePart,
  gapsIn,
  type IsoDate,
  type PeriodName,
  type Settings,
  totalsOf,
  withdrawal,
} from "@lull/core/internal"
import {
  dayFiles,
  joinedMachines,
  knownMachine,
  readExclusions,
  type Survey,
  survey,
  withhold,
  writerOf,
} from "@lull/ledger/internal"
import { type Caller, exclusively } from "./caller.ts"
import { refuse, subjectOf } from "./erase-subject.ts"
import { type Declared, declareErased, sweepAll } from "./erasing.ts"
import { loadHistory } from "./history.ts"
import { catchUp } from "./import.ts"
import { lookForClockSteps } from "./left-out.ts"
import { machineLabels } from "./machines.ts"
import { datesOf, unknown } from "./query.ts"
import { dueExpiries, renewSnapshots } from "./retention.ts"
import { currentSettings } from "./settings.ts"

/** Each field narrows what goes. With `all` alone, everything does. */
export type EraseRequest = {
  readonly all?: boolean | undefined
  readonly period?: PeriodName | undefined
  readonly since?: IsoDate | undefined
  readonly until?: IsoDate | undefined
  readonly project?: string | undefined
  readonly agent?: string | undefined
  readonly only?: ErasablePart | undefined
  /** Keeps to this machine's events, and rewrites its files too. Alone, it erases nothing new. */
  readonly machine?: string | undefined
  /** What the retention settings call for, in place of all the above. */
  readonly retention?: boolean | undefined
}

/** The erasures that a request asks for, one for each machine. A period that reaches today has no end yet. */
function erasuresFor(caller: Caller, request: EraseRequest, settings: Settings) {
  const { home } = caller
  const { machine, retention, ...scope } = request
  const history = loadHistory(caller, settings, {})
  const { now: at, view } = history
  const { zone, date } = view.calendar
  const { startOf, dateOf } = datesAmong(totalsOf(history, {}), zone)
  const joined = joinedMachines(home)
  if (machine !== undefined && !joined.includes(machine)) throw refuse(unknown("machine", machine, joined))
  if (retention || Object.values(scope).every((value) => value === undefined || value === false))
    return { erasures: retention ? dueExpiries(caller, { isAsked: true }) : [], paths: [], dateOf }
  const { since, until } = datesOf(request, "all", date)
  const from = since ? Math.max(0, startOf(since)) : 0
  const to = until && until < "9999" ? startOf(addDays(until, 1)) : Infinity
  const { fields, paths, name } = subjectOf(caller, request.agent, request.project)
  const erasures = (machine === undefined ? joined : [machine]).map(
    (ofMachine): Declared => ({ at, cause: "command", from, to, only: request.only, ofMachine, ...fields }),
  )
  return { erasures: fields ? erasures : [], paths, name, dateOf }
}

/** An erasure ends now, or after the last event of its machine that a wrong clock has stamped ahead. */
function ended(erasure: Declared, { lastAtOf, spans }: Survey): Declared[] {
  const { at, from, cause, ofMachine } = erasure
  const to = Math.min(erasure.to, Math.max(at, lastAtOf.get(ofMachine) ?? 0) + 1)
  const gaps = cause === "command" && to > at ? gapsIn({ at, from, to }, spans) : undefined
  return from < to ? [{ ...erasure, to, gaps }] : []
}

/** What a request would erase. Transcripts are imported first, so that it tells of all that it covers. */
export async function planErasure(caller: Caller, request: EraseRequest) {
  const { home } = caller
  const settings = currentSettings(caller)
  if (!request.retention) await catchUp(caller, settings, Infinity)
  const { erasures: asked, paths, name, dateOf } = erasuresFor(caller, request, settings)
  const found = survey(dayFiles(home), asked, readExclusions(home).erasures)
  const { files, chats, spans: _, lastAtOf: __, ...counts } = found
  const erasures = asked.flatMap((erasure) => ended(erasure, found))
  const own = knownMachine(home)
  const otherMachines = [...new Set(files.map(writerOf))].filter(
    (each) => each !== own && each !== request.machine,
  )
  const machines = [...new Set(erasures.flatMap(({ ofMachine }) => ofMachine ?? []))]
  return {
    request,
    settings,
    erasures,
    chats,
    dates: [counts.firstAt, counts.lastAt].flatMap((at) => (at === null ? [] : [dateOf(at)])),
    machineLabels: machineLabels(caller, machines),
    projectName: name,
    summary: { ...counts, projects: paths, machines, otherMachines },
  }
}

export type ErasePlan = Awaited<ReturnType<typeof planErasure>>

/** Carries a plan out. Once its line is written the events are erased, and any later run finishes the rest. */
export async function erase(caller: Caller, { request, settings, erasures, chats, summary }: ErasePlan) {
  const { home } = caller
  const swept = await exclusively(caller, () => {
    const { state, now } = loadHistory(caller, settings, {})
    const sessions = new Set(chats.map(({ session }) => session))
    if (!request.retention) caller.append(withdrawal(state.continues, sessions, now))
    // Here too, since a machine that is gone never sweeps.
    withhold(home, chats)
    declareErased(caller, erasures, settings)
    return sweepAll(caller, { now, machine: request.machine, isThorough: !request.retention })
  })
  if (request.retention) renewSnapshots(caller, settings)
  else lookForClockSteps(caller)
  return {
    ...summary,
    removedLines: swept.lines,
    removedNames: swept.names,
    hookedProjects: swept.hookedProjects,
  }
}

/** The dashboard's and the editor's two ways to erase. They ask first, with a dry run. */
export async function clearPart(
  caller: Caller,
  { only, dryRun }: { readonly only: ErasablePart; readonly dryRun?: boolean },
) {
  const plan = await planErasure(caller, { only })
  const { events, steps, turns } = dryRun ? plan.summary : await erase(caller, plan)
  return { events, steps, turns }
}

export type Erased = Awaited<ReturnType<typeof erase>>
