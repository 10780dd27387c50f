// The ledger for a program that is written in Effect, as the daemon is.
import type { LullEvent, Settings } from "@lull/core/internal"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { appendEvents } from "./append/append.ts"
import { pathOf } from "./append/notes.ts"
import { LedgerFailed } from "./failure.ts"
import { type Assignment, SettingInvalid } from "./settings/check.ts"
import { saveSetting, settingsIn } from "./settings/file.ts"
import { type History, type HistoryOptions, readHistory } from "./store/history.ts"

type Stored<Value> = Effect.Effect<Value, LedgerFailed>

export const ledgerFailure = (home: string, cause: unknown) =>
  cause instanceof LedgerFailed ? cause : new LedgerFailed({ home, cause })

export const onDisk = <Value>(home: string, work: () => Value): Stored<Value> =>
  Effect.try({ try: work, catch: (cause) => ledgerFailure(home, cause) })

export type LedgerService = {
  readonly home: string
  readonly append: (events: readonly LullEvent[]) => Stored<void>
  readonly history: (options: HistoryOptions) => Stored<History>
  /** The folder behind a project's or a worktree's id. */
  readonly pathOf: (id: string) => Stored<string | undefined>
}

/** All that lull stores. */
export class Ledger extends Context.Tag("@lull/ledger/Ledger")<Ledger, LedgerService>() {
  /** The ledger in a folder, which is made at the first write. */
  static readonly at = (home: string): Layer.Layer<Ledger> =>
    Layer.succeed(Ledger, {
      home,
      append: (events) => onDisk(home, () => appendEvents(home, events)),
      history: (options) => onDisk(home, () => readHistory(home, options)),
      pathOf: (id) => onDisk(home, () => pathOf(home, id)),
    })
}

type Failure = SettingInvalid | LedgerFailed

const failureIn = (home: string) => (cause: unknown) =>
  cause instanceof SettingInvalid ? cause : ledgerFailure(home, cause)

/** The defaults, then the settings file, then `overrides`. */
export const readSettings = (
  home: string,
  overrides: readonly Assignment[] = [],
): Effect.Effect<Settings, Failure> =>
  Effect.try({ try: () => settingsIn(home, overrides), catch: failureIn(home) })

/** Changes one setting in the file, or takes it out if the value is `undefined`. */
export const writeSetting = (home: string, assignment: Assignment): Effect.Effect<void, Failure> =>
  Effect.tryPromise({ try: (signal) => saveSetting(home, assignment, signal), catch: failureIn(home) })
