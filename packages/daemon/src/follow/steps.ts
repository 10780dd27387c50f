// The daemon's end of the pipe through which the hooks' launcher hands over tool steps.
import { execFileSync } from "node:child_process"
import * as fs from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { handleHook } from "@lull/agents/hook"
import { CLAIM, PIPE, RECEIPTS, STEPS_NOTE, stepIn } from "@lull/agents/internal"
import { SECOND_MS } from "@lull/core/internal"
import { onDisk, readText, replaceFile } from "@lull/ledger/internal"
import { attempt } from "@lull/ledger/internal/append"
import * as Effect from "effect/Effect"
import * as Queue from "effect/Queue"
import { surviving } from "../process/log.ts"

/** A launcher that has written nothing for this long was killed. */
const PATIENCE_MS = 5 * SECOND_MS
/** macOS does not always tell when a named pipe has data, so it is asked. */
const POLL_MS = 2
const chunk = Buffer.allocUnsafe(64 * 1024)

function removePipe(folder: string) {
  if (!fs.lstatSync(join(folder, PIPE)).isFIFO()) return
  for (const name of [PIPE, RECEIPTS, CLAIM]) fs.rmSync(join(folder, name), { force: true })
  fs.rmdirSync(folder)
}

function openPipe(home: string, onChange: () => void) {
  const killed = readText(join(home, STEPS_NOTE))?.trim()
  if (killed) attempt(() => removePipe(killed))
  const folder = fs.mkdtempSync(join(tmpdir(), "lull-steps-"))
  try {
    const make = `mkfifo -m 600 ${PIPE} ${RECEIPTS}`
    execFileSync("/bin/sh", ["-c", `command -p ${make} || ${make}`], { cwd: folder })
    const fd = fs.openSync(join(folder, PIPE), fs.constants.O_RDONLY | fs.constants.O_NONBLOCK)
    const receipts = fs.openSync(join(folder, RECEIPTS), fs.constants.O_RDWR | fs.constants.O_NONBLOCK)
    const watcher = fs.watch(folder, onChange).on("error", () => {})
    function close() {
      watcher.close()
      for (const each of [fd, receipts]) fs.closeSync(each)
      attempt(() => removePipe(folder))
    }
    return { folder, fd, receipts, close }
  } catch (error) {
    fs.rmSync(folder, { recursive: true })
    throw error
  }
}

/** What the launcher that holds the claim writes. Nothing, if it was killed. */
const readStep = (fd: number) =>
  Effect.gen(function* () {
    let bytes = Buffer.alloc(0)
    for (let quietMs = 0; quietMs < PATIENCE_MS; ) {
      const length = attempt(() => fs.readSync(fd, chunk)) ?? 0
      if (length > 0) bytes = Buffer.concat([bytes, chunk.subarray(0, length)])
      else yield* Effect.sleep(POLL_MS)
      const step = stepIn(bytes)
      if (step) return step
      quietMs = length > 0 ? 0 : quietMs + POLL_MS
    }
    return undefined
  })

/** Records what comes through one pipe. It ends if that is gone, or if it may hold a part of a step. */
const servePipe = (home: string, isHeld: () => boolean, onStep: () => void) =>
  Effect.gen(function* () {
    const changes = yield* Queue.sliding<void>(1)
    const { folder, fd, receipts } = yield* Effect.acquireRelease(
      onDisk(home, () => openPipe(home, () => changes.unsafeOffer())),
      ({ close }) => Effect.sync(close),
    )
    yield* onDisk(home, () => replaceFile(join(home, STEPS_NOTE), `${folder}\n`))
    const claim = join(folder, CLAIM)

    const takeClaimed = Effect.gen(function* () {
      const claimedAt = fs.statSync(claim, { throwIfNoEntry: false })?.mtimeMs
      if (claimedAt === undefined) return fs.existsSync(join(folder, PIPE))
      const step = yield* readStep(fd)
      if (!step || !isHeld()) return false
      fs.rmSync(claim, { force: true })
      const { fault } = handleHook({
        ...step,
        env: { ...step.env, LULL_HOME: home },
        now: Math.floor(claimedAt),
      })
      attempt(() => fs.writeSync(receipts, "\n"))
      onStep()
      if (fault) yield* Effect.logWarning("Could not record a step")
      return true
    }).pipe(Effect.uninterruptible)

    yield* Effect.repeat(Effect.andThen(changes.take, takeClaimed), { while: (isSound) => isSound }).pipe(
      Effect.onInterrupt(() => takeClaimed),
    )
  }).pipe(Effect.scoped)

/** It never ends. Where it fails, the launchers start Node instead. */
export const followSteps = (home: string, isHeld: () => boolean, onStep: () => void) =>
  Effect.repeat(servePipe(home, isHeld, onStep), { while: isHeld }).pipe(
    Effect.unless(() => process.platform === "win32"),
    surviving("take steps from the hooks"),
    Effect.andThen(Effect.never),
  )
