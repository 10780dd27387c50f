import { spawn } from "node:child_process"
import { once } from "node:events"
import { text } from "node:stream/consumers"
import { fileURLToPath } from "node:url"

export const MB = 1_000_000

const PEAK_MEMORY = fileURLToPath(new URL("peak-memory.cjs", import.meta.url))

/**
 * Times a program from its start to its exit. It inherits only PATH: the caller's settings must not
 * reach it, and NODE_EXTRA_CA_CERTS alone would triple the time that Node takes to start.
 */
export async function timeProgram(program, args, { home, env, input }) {
  const startedAt = performance.now()
  const child = spawn(program, args, {
    cwd: home,
    env: { PATH: process.env.PATH, HOME: home, USERPROFILE: home, TZ: "UTC", ...env },
    stdio: [input === undefined ? "ignore" : "pipe", "pipe", "pipe", "pipe"],
  })
  child.stdin?.end(input)
  const outputs = child.stdio.slice(1).map((stream) => text(stream))
  const [[status, signal], stdout, stderr, peakKiB] = await Promise.all([once(child, "exit"), ...outputs])
  const ms = performance.now() - startedAt
  if (status !== 0)
    throw new Error(`${[program, ...args].join(" ")} ended with ${signal ?? status}\n${stderr}`)
  return { ms, stdout, stderr, peakBytes: Number(peakKiB) * 1024 }
}

export const timeNode = (args, options) => timeProgram(process.execPath, args, options)

/** Also gives `peakBytes`. That costs a millisecond or two, so time a start-up with `timeNode`. */
export const weighNode = (args, options) => timeNode(["--require", PEAK_MEMORY, ...args], options)
