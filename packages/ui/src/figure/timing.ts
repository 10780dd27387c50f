import type { Drawing } from "./drawing.ts"

/** How much each of a drawing's frames counts at one moment. They add up to 1. */
export type Weights = readonly number[]

/** The share of a slow beat that is spent at rest on a frame. Quick moves do not rest. */
const REST = 0.25
const SLOW_BEAT_MS = 1000
/** A held stretch eases off by this much and sinks in again, about once a breath. */
const SWAY = 0.12
const SWAY_MS = 5000

const eased = (share: number) => (1 - Math.cos(Math.PI * Math.min(1, Math.max(0, share)))) / 2

const between = ({ frames }: Drawing, from: number, share: number): Weights =>
  frames.map((_, index) => (index === from ? 1 - share : index === (from + 1) % frames.length ? share : 0))

/** From the first frame, at 0, to the most telling one, at 1. */
export const weightsToward = (drawing: Drawing, share: number) => between(drawing, 0, eased(share))

export function weightsAt(drawing: Drawing, atMs: number): Weights {
  const { play, beatMs, frames } = drawing
  const beats = Math.max(0, atMs) / beatMs
  if (play === "circle") {
    // Four frames a quarter turn apart give a true circle this way, where straight lines would give corners.
    return frames.map((_, index) => {
      const turn = ((beats - index) * Math.PI) / 2
      return (1 + 2 * Math.cos(turn) + Math.cos(2 * turn)) / 4
    })
  }
  if (play === "hold") {
    const sway = Math.sin((Math.PI * Math.max(0, atMs - beatMs)) / SWAY_MS) ** 2
    return between(drawing, 0, eased(beats) - SWAY * sway)
  }
  const rest = beatMs >= SLOW_BEAT_MS ? REST : 0
  return between(drawing, Math.floor(beats) % frames.length, eased(((beats % 1) - rest) / (1 - rest)))
}
