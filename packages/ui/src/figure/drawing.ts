// The words in which a pose is written down. The page is 200 units square, and y grows downward.
import type { Point } from "./geometry.ts"

export const FLOOR_Y = 186
/** The height of an ankle, wrist or knee that rests on the floor. */
export const GROUND_Y = 181

type LimbOptions = {
  /** Where the hand or foot points. Left out, a hand follows its arm and a foot stands flat. */
  readonly tip?: number
  /** How much is seen of each bone, where it points at you. */
  readonly seen?: readonly [upper: number, lower: number]
}

/** A limb swings freely, by the angles of its two bones, or is pinned by its wrist or ankle. */
export type Limb = LimbOptions &
  ({ readonly upper: number; readonly lower: number } | { readonly at: Point; readonly bend: 1 | -1 })

export const swing = (upper: number, lower = upper, options?: LimbOptions): Limb => ({
  upper,
  lower,
  ...options,
})

/** A `bend` of 1 puts the joint of a hanging limb to the right. */
export const pin = (x: number, y: number, bend: 1 | -1, options?: LimbOptions): Limb => ({
  at: [x, y],
  bend,
  ...options,
})

/** From the front, the left and the right one on the page. From the side, the far and the near one. */
export type Pair = readonly [Limb, Limb]

/** A limb on the left of the page, and its mirror image. */
export function both(left: Limb): Pair {
  const tip = left.tip === undefined ? {} : { tip: -left.tip }
  return "at" in left
    ? [left, { ...left, ...tip, at: [200 - left.at[0], left.at[1]], bend: left.bend === 1 ? -1 : 1 }]
    : [left, { ...left, ...tip, upper: -left.upper, lower: -left.lower }]
}

export type Frame = {
  readonly hip: Point
  /** Of the back, in degrees from upright toward the right. */
  readonly lean: number
  /** How far the middle of the back bows out: a rounded back if positive, an arched one if not. */
  readonly curve: number
  /** How much is seen of the back's length. */
  readonly tall: number
  /** From the spine to a shoulder. */
  readonly breadth: number
  /** How far the shoulders are moved from their place. */
  readonly shoulders: Point
  /** How full the lungs are, from 0 to 1. */
  readonly breath: number
  /** Of the head, beyond the lean of the back. */
  readonly nod: number
  /** From -1, looking left, to 1, looking right. */
  readonly face: number
  readonly arms: Pair
  readonly legs: Pair
}

export type Box = readonly [x: number, y: number, size: number]

export type Drawing = {
  /** From the front the figure is your mirror image, so its left is on the left. From the side it faces right. */
  readonly view: "front" | "side"
  /** "repeat" goes through the frames and rests on each, "hold" stays near the second, "circle" never rests. */
  readonly play: "repeat" | "hold" | "circle"
  readonly beatMs: number
  /** The second is the most telling one. */
  readonly frames: readonly [Frame, Frame] | readonly [Frame, Frame, Frame, Frame]
  readonly box?: Box
  /** A close-up lets the legs run out of the picture. */
  readonly isClose?: boolean
  readonly prop?: "chair" | "wall" | "ring"
  readonly hands?: "fists" | "fingers"
  readonly arrows?: readonly (readonly Point[])[]
}

export const WHOLE: Box = [0, 0, 200]

export const FRONT: Frame = {
  hip: [100, 110],
  lean: 0,
  curve: 0,
  tall: 1,
  breadth: 14,
  shoulders: [0, 0],
  breath: 0,
  nod: 0,
  face: 0,
  arms: both(swing(-12, -5)),
  legs: both(pin(90, GROUND_Y, -1)),
}

export const SIDE: Frame = {
  ...FRONT,
  breadth: 0,
  face: 1,
  arms: [swing(8, 16), swing(-4, 4)],
  legs: [pin(105, GROUND_Y, 1), pin(99, GROUND_Y, 1)],
}

/** A straight arrow. */
export const line = (fromX: number, fromY: number, toX: number, toY: number): Point[] => [
  [fromX, fromY],
  [toX, toY],
]
