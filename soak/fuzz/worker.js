// Reads one input for each message. It is a process, so that its stack and its memory are a command's.
import { mkdtempSync, rmSync } from "node:fs"
import { homedir } from "node:os"
import { join } from "node:path"
import { seeded } from "@lull/core/internal/testing"
import { ownUsage } from "./meter.cjs"
import { mutated } from "./mutate.js"
import { TARGETS } from "./targets.js"

/** The engine's own words: a crash that was caught, and passed on as if it named a cause. */
const ENGINE_ERROR =
  /Maximum call stack|Cannot (read|convert|destructure)|is not (a function|iterable)|Invalid (array|string|typed|time|regular)|out of range|outside buffer|allocation failed/

async function outcomeOf({ read, refusal }, bytes, sample) {
  const folder = mkdtempSync(join(homedir(), "case-"))
  try {
    const why = await read(bytes, folder, sample)
    return ENGINE_ERROR.test(why) ? { crash: why } : { why }
  } catch (error) {
    const isRefusal = refusal && error instanceof refusal && !ENGINE_ERROR.test(error.message)
    return isRefusal ? { why: error.message } : { crash: String(error.stack) }
  } finally {
    rmSync(folder, { recursive: true })
  }
}

async function unreadSample(target) {
  for (const sample of target.samples) {
    const { why, crash = why } = await outcomeOf(target, Buffer.from(sample), sample)
    if (crash) return { crash: `an unchanged sample is not read: ${crash}` }
  }
  return {}
}

process.on("message", async ({ name, seed }) => {
  if (name === undefined) return process.send({ names: Object.keys(TARGETS) })
  const [target, random] = [TARGETS[name], seeded(seed)]
  if (target.samples.length === 0) await target.prepare(mkdtempSync(join(homedir(), "kept-")))
  const sample = random.pick(target.samples)
  const bytes = mutated(sample, random)
  const usage = target.usage ?? ownUsage
  const before = await usage()
  const outcome = await (seed === undefined ? unreadSample(target) : outcomeOf(target, bytes, sample))
  const { cpuMs, peakMb } = outcome.crash ? before : await usage()
  process.send({ ...outcome, cpuMs: cpuMs - before.cpuMs, peakMb })
})
process.on("disconnect", () => process.exit())
