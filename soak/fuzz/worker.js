// Reads one input for each message. It is a process, so that its stack and its memory are a command's.
import { mkdtempSync, rmSync } from "node:fs"
import { homedir } from "node:os"
import { join } from "node:path"
import { seeded } from "@lull/core/testing"
import { mutated } from "./mutate.js"
import { TARGETS } from "./targets.js"

/** The engine's own words: a crash that was caught, and passed on as if it named a cause. */
const ENGINE_ERROR =
  /Maximum call stack|Cannot (read|convert|destructure)|is not (a function|iterable)|Invalid (array|string|typed|time|regular)|out of range|outside buffer|allocation failed/

async function outcomeOf({ read, refusal }, bytes) {
  const folder = mkdtempSync(join(homedir(), "case-"))
  try {
    const why = await read(bytes, folder)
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
    const { why, crash = why } = await outcomeOf(target, Buffer.from(sample))
    if (crash) return { crash: `an unchanged sample is not read: ${crash}` }
  }
  return {}
}

process.on("message", async ({ name, seed }) => {
  if (name === undefined) return process.send({ names: Object.keys(TARGETS) })
  const [target, random] = [TARGETS[name], seeded(seed)]
  const bytes = mutated(random.pick(target.samples), random)
  const before = process.cpuUsage()
  const outcome = await (seed === undefined ? unreadSample(target) : outcomeOf(target, bytes))
  const { user, system } = process.cpuUsage(before)
  process.send({ ...outcome, cpuMs: (user + system) / 1_000, peakMb: process.resourceUsage().maxRSS / 1_024 })
})
process.on("disconnect", () => process.exit())
