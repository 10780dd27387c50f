import { numberIn, printedBy, sensorOf } from "../sources.ts"
import type { Env, Sensor } from "../system.ts"

const NANOSECONDS_A_MS = 1e6

export function idleMs(output: string): number | null {
  const nanoseconds = numberIn(output, /"HIDIdleTime" = (\d+)/)
  return nanoseconds === null ? null : Math.floor(nanoseconds / NANOSECONDS_A_MS)
}

/** The key is there only while the screen is locked. */
export const isLocked = (output: string) =>
  output.includes("IOConsoleUsers") ? /"CGSSessionScreenIsLocked" ?= ?Yes/.test(output) : null

export const macSensor = (env: Env): Sensor =>
  sensorOf(
    [printedBy("ioreg", ["ioreg", "-r", "-d", "1", "-c", "IOHIDSystem"], env, idleMs)],
    [printedBy("ioreg", ["ioreg", "-d", "1", "-n", "Root"], env, isLocked)],
  )
