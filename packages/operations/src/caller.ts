import { type LullEvent, messageOf } from "@lull/core/internal"
import {
  appendEvents,
  asLedgerFailure,
  type Env,
  holding,
  homeOf,
  type Names,
  namesIn,
  onPath,
  systemZone,
} from "@lull/ledger/internal"

/** The command, daemon or editor that runs an operation. */
export type Caller = {
  readonly env: Env
  /** lull's folder. */
  readonly home: string
  readonly names: Names
  readonly now: () => number
  readonly zone: () => string
  readonly append: (events: readonly LullEvent[]) => void
  /** Tells the user of something that went wrong without stopping the operation. */
  readonly warn: (message: string) => void
  /** Called while transcripts are read. */
  readonly progress: (readBytes: number, totalBytes: number) => void
  /** Ends a wait for a lock. */
  readonly signal?: AbortSignal
  /** That can take minutes, in which a daemon or an editor would answer nobody. */
  readonly mayInstallSqlite?: boolean
  /** The script of a thread that helps to read a large backlog of transcripts. */
  readonly threadScript?: string
  /** Whether a broken settings file gives the last good settings, in place of a failure. */
  readonly usesLastGoodSettings?: boolean
}

export function callerOf(given: Pick<Caller, "env"> & Partial<Caller>): Caller {
  const home = homeOf(given.env)
  return {
    home,
    names: namesIn(home),
    now: () => Date.now(),
    zone: systemZone,
    append: (events) => onPath(home, () => appendEvents(home, events)),
    warn() {},
    progress() {},
    ...given,
  }
}

/** Runs under the one lock that import and erase share. It throws `Busy` if that takes over `patienceMs` to get. */
export const exclusively = <Value>({ home, warn, signal }: Caller, work: () => Value, patienceMs?: number) =>
  holding(home, "import", work, { patienceMs, onWait: warn, signal })

/** What to tell the user of an operation that has thrown. */
export const faultOf = ({ home }: Pick<Caller, "home">, error: unknown) =>
  messageOf(asLedgerFailure(home, error))
