import { Ledger, type LedgerFailed, ledgerFailure } from "@lull/ledger/internal"
import * as Effect from "effect/Effect"
import { ImportFailed } from "./failures.ts"
import { type Imported, type ImportOptions, importInto } from "./import.ts"

/** Adds to the ledger what the agents' transcripts tell and it lacks. With nothing new, it writes nothing. */
export const importHistory = (
  options: ImportOptions,
): Effect.Effect<Imported, ImportFailed | LedgerFailed, Ledger> =>
  Effect.flatMap(Effect.all([Ledger, Effect.clock]), ([{ home }, clock]) =>
    Effect.tryPromise({
      try: (signal) => importInto(home, { ...options, signal }, () => clock.unsafeCurrentTimeMillis()),
      catch: (cause) => (cause instanceof ImportFailed ? cause : ledgerFailure(home, cause)),
    }),
  )
