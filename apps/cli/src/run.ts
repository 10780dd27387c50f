import { join } from "node:path"
import { SettingInvalid } from "@lull/ledger"
import { type Caller, callerOf, EegOptionNeeded, faultOf } from "@lull/operations"
import { CommanderError } from "commander"
import { warn } from "./terminal/output.ts"
import { progressBar } from "./terminal/progress.ts"

export const EXIT = { done: 0, failed: 1, wrongUsage: 2 } as const

/** Runs a command's work. Whatever goes wrong becomes a message and an exit code, never a stack trace. */
export async function run(work: (caller: Caller) => unknown): Promise<void> {
  const caller = callerOf({
    env: process.env,
    warn,
    progress: progressBar("Reading transcripts"),
    mayInstallSqlite: true,
    threadScript: join(__dirname, "reader.cjs"),
  })
  try {
    await work(caller)
  } catch (error) {
    // Commander has said what was typed wrong.
    if (error instanceof CommanderError) throw error
    warn(faultOf(caller, error))
    const wasTypedWrong =
      error instanceof EegOptionNeeded || (error instanceof SettingInvalid && !error.source)
    process.exitCode = wasTypedWrong ? EXIT.wrongUsage : EXIT.failed
  }
}
