import { fork } from "node:child_process"
import { join } from "node:path"

const MAX_CPU_MS = 5_000
const MAX_MEMORY_MB = 512
/** For input that is waited on for ever. Long, since a loaded machine is no hang. */
const HANG_MS = 60_000
const MAX_FAILURES = 3

function newWorker(folder) {
  const child = fork(join(folder, "fuzz/worker.cjs"), {
    env: { HOME: folder },
    execArgv: [`--max-old-space-size=${MAX_MEMORY_MB / 2}`],
  })
  const ask = (message) =>
    new Promise((resolve) => {
      const timer = setTimeout(() => answer({ crash: "it hangs" }), HANG_MS)
      const died = (code, signal) => answer({ crash: `its process died (${signal ?? code})` })
      function answer(outcome) {
        clearTimeout(timer)
        child.off("exit", died).off("message", answer)
        resolve(outcome)
      }
      child.on("exit", died).on("message", answer).send(message)
    })
  return { ask, end: () => child.kill("SIGKILL") }
}

function faultOf({ crash, cpuMs, peakMb }) {
  if (crash) return crash.slice(0, 600)
  if (cpuMs > MAX_CPU_MS) return `it took ${Math.round(cpuMs)} ms of processor time`
  return peakMb > MAX_MEMORY_MB ? `it took ${Math.round(peakMb)} MB` : undefined
}

/** Each input has a seed of its own, so that one can be run again alone. */
export async function soak({ seed, size, only, skipped, folder, tell, fail }) {
  let worker = newWorker(folder)
  const { names } = await worker.ask({})
  if (only && !names.includes(only)) fail(`there is no parser "${only}"`, `--only ${names.join("|")}`)
  for (const name of names.filter((each) => each === (only ?? each) && !skipped.includes(each))) {
    const sum = { inputs: 0, refused: 0, failures: 0, cpuMs: 0, peakMb: 0 }
    const { crash } = await worker.ask({ name })
    if (crash) fail(`${name}: ${crash}`, `--only ${name} --size 1`)
    for (; sum.inputs < size && sum.failures < MAX_FAILURES; sum.inputs++) {
      const outcome = await worker.ask({ name, seed: seed + sum.inputs })
      const fault = faultOf(outcome)
      if (fault) {
        fail(`${name}: ${fault}`, `--only ${name} --seed ${seed + sum.inputs} --size 1`)
        sum.failures++
        worker.end()
        worker = newWorker(folder)
        continue
      }
      if (outcome.why) sum.refused++
      sum.cpuMs = Math.max(sum.cpuMs, Math.round(outcome.cpuMs))
      sum.peakMb = Math.max(sum.peakMb, Math.round(outcome.peakMb))
    }
    tell(
      `${name}: ${sum.inputs} inputs, ${sum.refused} refused, slowest ${sum.cpuMs} ms, peak ${sum.peakMb} MB`,
    )
  }
  worker.end()
}
