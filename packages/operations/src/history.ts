import { askHosts } from "@lull/agents/internal/live"
import type { Settings } from "@lull/core/internal"
import { type Assignment, attempt, type History, readHistory } from "@lull/ledger/internal"
import type { Caller } from "./caller.ts"
import { machineCalled } from "./machines.ts"

/** A question may be asked under other settings, as of another moment, or of one machine. Such a trial stores nothing. */
export type Trial = {
  readonly overrides?: readonly Assignment[] | undefined
  readonly at?: number | undefined
  /** Only what this machine recorded: an id, a name or "this". */
  readonly machine?: string | undefined
}

const isTrial = ({ overrides = [], at, machine }: Trial) =>
  overrides.length > 0 || at !== undefined || machine !== undefined

/** Writes the system's zone down when it differs from the ledger's, so that past days keep theirs. */
function noteZone(caller: Caller, history: History) {
  const zone = caller.zone()
  if (history.isEmpty || history.pause || (history.isZoneNoted && history.view.calendar.zone === zone)) return
  attempt(() => caller.append([{ type: "zone.changed", at: history.now, zone }]))
}

export function loadHistory(caller: Caller, settings: Settings, trial: Trial, saves = !isTrial(trial)) {
  const now = trial.at ?? caller.now()
  const { env, zone } = caller
  const machine = trial.machine === undefined ? undefined : machineCalled(caller, trial.machine)
  const read = () => readHistory(caller.home, { settings, now, zone: zone(), machine, saves })
  const stored = read()
  const news = saves && !stored.pause ? askHosts(caller.home, env, stored.state, now) : []
  if (news.length > 0) attempt(() => caller.append(news))
  const history = news.length > 0 ? read() : stored
  if (saves) noteZone(caller, history)
  return history
}
