import { askHosts } from "@lull/agents/internal/live"
import type { Settings } from "@lull/core/internal"
import { type Assignment, attempt, type History, readHistory } from "@lull/ledger/internal"
import type { Host } from "./host.ts"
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
function noteZone(host: Host, history: History) {
  const zone = host.zone()
  if (history.isEmpty || history.pause || (history.isZoneNoted && history.view.calendar.zone === zone)) return
  attempt(() => host.append([{ type: "zone.changed", at: history.now, zone }]))
}

export function loadHistory(host: Host, settings: Settings, trial: Trial, saves = !isTrial(trial)) {
  const now = trial.at ?? host.now()
  const { env, zone } = host
  const machine = trial.machine === undefined ? undefined : machineCalled(host, trial.machine)
  const read = () => readHistory(host.home, { settings, now, zone: zone(), machine, saves })
  const stored = read()
  const news = saves && !stored.pause ? askHosts(host.home, env, stored.state, now) : []
  if (news.length > 0) attempt(() => host.append(news))
  const history = news.length > 0 ? read() : stored
  if (saves) noteZone(host, history)
  return history
}
