import { forgetProjects } from "@lull/agents/internal"
import { forgetPaneNames } from "@lull/agents/internal/live"
import {
  DAY_MS,
  ERASURE_TYPE,
  type ErasureLine,
  expiredUntil,
  groupBy,
  replacements,
  type Settings,
} from "@lull/core/internal"
import {
  appendExclusions,
  appendToOwners,
  erasuresHere,
  eventsByDay,
  pathOf,
  readExclusions,
  real,
  type SweepOptions,
  sweep,
} from "@lull/ledger/internal"
import type { Caller } from "./caller.ts"

/** A turn that began longer than this before an erasure is not looked for. */
const LEAD_MS = 2 * DAY_MS

export type Declared = Omit<ErasureLine, "type">

function keepTurnTimes({ home }: Caller, erasure: Declared, settings: Settings) {
  const { erasures } = readExclusions(home)
  const from = Math.max(erasure.from, expiredUntil(erasures, "counts", erasure.ofMachine)) - LEAD_MS
  for (const events of replacements(eventsByDay(home, from), erasure, { settings }))
    appendToOwners(home, events)
}

/** Takes what is erased off the disk: its lines, its names, and its paths in what uninstall keeps. */
export function sweepAll({ home, names }: Caller, options: SweepOptions) {
  const swept = sweep(home, options)
  if (swept.hasNewCommand) forgetPaneNames(home)
  const whole = erasuresHere(home).filter(({ cause, only, agent }) => cause === "command" && !only && !agent)
  const lastAt = Math.max(...whole.map(({ at }) => at))
  // A project that was installed in after an older erasure of everything is none of its business.
  const covers = (id: string) =>
    whole.some(
      ({ projects, from, at, to }) => projects?.includes(id) ?? (from === 0 && at === lastAt && to > at),
    )
  const isForgotten = (folder: string) =>
    covers(names.file(real(folder))) && !pathOf(home, names.file(real(folder)))
  return { ...swept, hookedProjects: swept.hasNewCommand ? forgetProjects(home, isForgotten) : [] }
}

/** Writes erasures down, each after what must outlast it. The caller holds the import lock. */
export function declareErased(caller: Caller, erasures: readonly Declared[], settings: Settings) {
  const { home } = caller
  const parts = groupBy(erasures, ({ only }) => only === "counts")
  const [ofSteps = [], others = []] = [parts.get(true), parts.get(false)]
  const write = (some: readonly Declared[]) =>
    appendExclusions(
      home,
      some.map((erasure) => ({ type: ERASURE_TYPE, ...erasure })),
    )
  // Turns that go too need no replacements for their steps.
  write(others)
  for (const erasure of ofSteps) keepTurnTimes(caller, erasure, settings)
  write(ofSteps)
}
