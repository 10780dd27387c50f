import { spawnSync } from "node:child_process"
import { rmSync, symlinkSync } from "node:fs"
import { join } from "node:path"
import { setImmediate } from "node:timers/promises"
import { expect, it, onTestFinished, vi } from "vitest"
import { filesUnder, tempDir, write } from "../../../test/support/files.ts"
import { tryLock } from "../src/append/lock.ts"
import { asLedgerFailure } from "../src/failure.ts"
import { holding } from "../src/lock.ts"

vi.mock("node:fs", async (original) => {
  const fs = await original()
  return { ...fs, rmSync: vi.fn(fs.rmSync) }
})

it("lets one holder in at a time, and lets go after a failure", async () => {
  const home = tempDir()
  const steps = []
  async function work() {
    steps.push("in")
    await setImmediate()
    steps.push("out")
    throw new Error("oops")
  }
  await Promise.allSettled([1, 2, 3].map(() => holding(home, "a", work)))
  expect(steps).toEqual(["in", "out", "in", "out", "in", "out"])
  expect(filesUnder(home)).toEqual([])
})

it("takes over from a holder that has died", async () => {
  const home = tempDir()
  write(join(home, "run/a.lock"), String(spawnSync(process.execPath, ["-e", "0"]).pid))
  expect(await holding(home, "a", () => "ran")).toBe("ran")
})

it("lets only one of two take over at the same moment", async () => {
  const [home, fs, taken] = [tempDir(), await vi.importActual("node:fs"), []]
  const lock = write(join(home, "run/a.lock"), String(spawnSync(process.execPath, ["-e", "0"]).pid))
  onTestFinished(() => void rmSync.mockImplementation(fs.rmSync))
  // The second comes just as the first is about to remove the dead holder's lock.
  rmSync.mockImplementation((path, options) => {
    if (path === lock) {
      rmSync.mockImplementation(fs.rmSync)
      taken.push(tryLock(home, "a"))
    }
    fs.rmSync(path, options)
  })
  taken.push(tryLock(home, "a"))
  expect(taken.map(Boolean).sort()).toEqual([false, true])
})

it("does not wait for ever where the lock's folder cannot be made", async () => {
  const home = tempDir()
  symlinkSync(join(home, "gone"), join(home, "run"), "junction")
  const { message } = await holding(home, "a", () => {}).catch((error) => asLedgerFailure(home, error))
  expect(message).toContain("A file stands where a folder should be")
})

it("leaves the lock to the process that has taken it over", () => {
  const home = tempDir()
  const release = tryLock(home, "a")
  const lock = write(join(home, "run/a.lock"), `${process.ppid}\n`)
  release()
  expect(filesUnder(home)).toEqual([lock])
})

it("stops waiting when its caller has gone", async () => {
  const [home, work] = [tempDir(), vi.fn()]
  tryLock(home, "a")
  await expect(holding(home, "a", work, { signal: AbortSignal.timeout(10) })).rejects.toThrow("aborted")
  expect(work).not.toHaveBeenCalled()
})
