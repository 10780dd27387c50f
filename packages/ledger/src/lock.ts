import { rmSync, statSync } from "node:fs"
import { join } from "node:path"
import { MINUTE_MS } from "@lull/core"
import * as Effect from "effect/Effect"
import { codeOf, createFile, readText } from "./append/disk.ts"
import { type LedgerFailed, onDisk } from "./failure.ts"

const RETRY_MS = 50
/** Longer than any import. After a restart, a dead holder's id may belong to another process. */
const STALE_MS = 10 * MINUTE_MS

export function isRunning(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0)
  } catch (error) {
    return codeOf(error) === "EPERM"
  }
}

function take(path: string): boolean {
  const holder = readText(path)
  if (holder !== undefined) {
    const ageMs = Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Date.now())
    if (isRunning(Number(holder)) && ageMs < STALE_MS) return false
    if (readText(path) === holder) rmSync(path, { force: true })
  }
  return createFile(path, `${process.pid}\n`)
}

/** Runs `work` while no other process holds the lock of that name. A holder that died gives way. */
export function holding<A, E, R>(
  home: string,
  name: string,
  work: Effect.Effect<A, E, R>,
): Effect.Effect<A, E | LedgerFailed, R> {
  const path = join(home, "run", `${name}.lock`)
  return Effect.acquireUseRelease(
    onDisk(home, () => take(path)),
    (isTaken) => (isTaken ? work : Effect.andThen(Effect.sleep(RETRY_MS), () => holding(home, name, work))),
    (isTaken) => (isTaken ? Effect.ignore(onDisk(home, () => rmSync(path, { force: true }))) : Effect.void),
  )
}
