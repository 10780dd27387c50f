import { SECOND_MS } from "@lull/core/internal"
import type { Pace, Step } from "./schema/index.ts"
import type { Script } from "./script.ts"

/** A break in play. Every `nowMs` is read from one monotonic clock, such as `performance.now()`. */
export type Player = {
  readonly script: Script
  /** How far into the script it was at the last key. */
  readonly positionMs: number
  readonly skippedMs: number
  /** The time of that key, or `null` while paused. */
  readonly runsSinceMs: number | null
}

export type Breath = {
  readonly phase: keyof Pace
  readonly leftMs: number
  /** How full the lungs are, from 0 to 1. */
  readonly fullness: number
}

export type PlayerView = {
  readonly state: "playing" | "paused" | "done"
  /** Once it is done, the step is the last one. */
  readonly index: number
  readonly step: Step
  readonly next: Step | undefined
  readonly stepLeftMs: number
  readonly leftMs: number
  /** How far into the script it is, from 0 to 1. */
  readonly progress: number
  /** Time spent moving: neither paused nor skipped. */
  readonly playedMs: number
  readonly breath: Breath | undefined
}

/** How full the first of two breaths in leaves the lungs. */
const BEFORE_TOP_UP = 0.8

function breathAt(pace: Pace, intoStepMs: number): Breath | undefined {
  const first = pace.topUp ? BEFORE_TOP_UP : 1
  const phases = [
    ["in", 0, first],
    ["topUp", first, 1],
    ["hold", 1, 1],
    ["out", 1, 0],
    ["rest", 0, 0],
  ] as const
  const msOf = (phase: keyof Pace) => (pace[phase] ?? 0) * SECOND_MS
  let intoMs = intoStepMs % phases.reduce((sum, [phase]) => sum + msOf(phase), 0)
  for (const [phase, from, to] of phases) {
    const ms = msOf(phase)
    if (intoMs < ms) return { phase, leftMs: ms - intoMs, fullness: from + ((to - from) * intoMs) / ms }
    intoMs -= ms
  }
  return undefined
}

const positionAt = ({ script, positionMs, runsSinceMs }: Player, nowMs: number) =>
  Math.min(script.seconds * SECOND_MS, positionMs + Math.max(0, nowMs - (runsSinceMs ?? nowMs)))

export const startPlayer = (script: Script, nowMs: number): Player => ({
  script,
  positionMs: 0,
  skippedMs: 0,
  runsSinceMs: nowMs,
})

export function viewPlayer(player: Player, nowMs: number): PlayerView {
  const { steps, seconds } = player.script
  const positionMs = positionAt(player, nowMs)
  const leftMs = seconds * SECOND_MS - positionMs
  let endMs = 0
  for (const [index, step] of steps.entries()) {
    const startMs = endMs
    const next = steps[index + 1]
    endMs += step.seconds * SECOND_MS
    if (positionMs >= endMs && next) continue
    return {
      state: leftMs === 0 ? "done" : player.runsSinceMs === null ? "paused" : "playing",
      index,
      step,
      next,
      stepLeftMs: endMs - positionMs,
      leftMs,
      progress: positionMs / (seconds * SECOND_MS),
      playedMs: positionMs - player.skippedMs,
      breath: step.pace && breathAt(step.pace, positionMs - startMs),
    }
  }
  throw new Error(`The script "${player.script.id}" has no steps.`)
}

export const togglePause = (player: Player, nowMs: number): Player => ({
  ...player,
  positionMs: positionAt(player, nowMs),
  runsSinceMs: player.runsSinceMs === null ? nowMs : null,
})

/** Goes to the start of the next step, or to the end. A paused player stays paused. */
export function nextStep(player: Player, nowMs: number): Player {
  const { stepLeftMs } = viewPlayer(player, nowMs)
  return {
    script: player.script,
    // Steps end on whole milliseconds, but the clock has fractions.
    positionMs: Math.round(positionAt(player, nowMs) + stepLeftMs),
    skippedMs: player.skippedMs + stepLeftMs,
    runsSinceMs: player.runsSinceMs === null ? null : nowMs,
  }
}
