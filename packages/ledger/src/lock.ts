import { setTimeout as sleep } from "node:timers/promises"
import { attempt } from "./append/disk.ts"
import { holderOf, tryLock } from "./append/lock.ts"
import { Busy } from "./failure.ts"

const RETRY_MS = 50
/** The daemon's imports take less, and need no word. */
const SILENT_MS = 2_000

export type Waiting = {
  /** How long to wait for another process, if not for as long as it takes. */
  readonly patienceMs?: number | undefined
  /** Told when the lock is slow to come. */
  readonly onWait?: ((message: string) => void) | undefined
  readonly signal?: AbortSignal | undefined
}

/** Runs `work` while no other process holds the lock. Importing and erasing share one. */
export async function holding<Value>(
  home: string,
  name: "import" | "settings",
  work: () => Value,
  { patienceMs = Infinity, onWait, signal }: Waiting = {},
): Promise<Awaited<Value>> {
  let release = tryLock(home, name)
  for (let waitedMs = 0; !release; waitedMs += RETRY_MS) {
    if (waitedMs >= patienceMs) throw new Busy(holderOf(home, name))
    if (waitedMs === SILENT_MS)
      onWait?.(`${new Busy(holderOf(home, name)).message} Waiting for it to finish.`)
    await sleep(RETRY_MS, undefined, { signal })
    release = tryLock(home, name)
  }
  try {
    return await work()
  } finally {
    attempt(release)
  }
}
