import type { Drawing, Frame, Limb } from "./drawing.ts"
import { angleOf, degrees, distance, type Point, toward } from "./geometry.ts"
import type { Weights } from "./timing.ts"

type Bones = readonly [upper: number, lower: number, tip: number]

export const ARM: Bones = [26, 24, 7]
export const LEG: Bones = [36, 35, 12]
export const HEAD_RADIUS = 12
const BACK = 43
/** From between the shoulders to the middle of the head. */
const NECK = 23
const HIP_BREADTH = 6.5

export type Joints = {
  readonly root: Point
  readonly middle: Point
  readonly end: Point
  readonly tip: Point
}

export type Skeleton = {
  readonly hip: Point
  readonly neck: Point
  readonly head: Point
  readonly arms: readonly [Joints, Joints]
  readonly legs: readonly [Joints, Joints]
  /** Of the head, from upright. */
  readonly tilt: number
} & Pick<Frame, "lean" | "curve" | "face" | "breath" | "breadth" | "shoulders">

/** The weighted mean of something over the frames. */
type Mix = (read: (frame: Frame) => number) => number

const mixPoint = (mix: Mix, read: (frame: Frame) => Point): Point => [
  mix((frame) => read(frame)[0]),
  mix((frame) => read(frame)[1]),
]

/** The angles at which two bones reach a point, or come as near to it as they can. */
function reaching(root: Point, at: Point, bend: number, upper: number, lower: number) {
  const span = distance(root, at)
  const corner = (near: number, far: number) =>
    degrees(Math.acos(Math.max(-1, Math.min(1, (near ** 2 + span ** 2 - far ** 2) / (2 * near * span)))))
  const straight = angleOf(root, at)
  return { upper: straight + bend * corner(upper, lower), lower: straight - bend * corner(lower, upper) }
}

function jointsOf(
  mix: Mix,
  limbOf: (frame: Frame) => Limb,
  root: Point,
  bones: Bones,
  flat?: number,
): Joints {
  const upper = bones[0] * mix((frame) => limbOf(frame).seen?.[0] ?? 1)
  const lower = bones[1] * mix((frame) => limbOf(frame).seen?.[1] ?? 1)
  // Pins are mixed as places and not as angles, so that a planted foot does not slide.
  const at = mixPoint(mix, (frame) => {
    const limb = limbOf(frame)
    return "at" in limb ? limb.at : root
  })
  const anglesOf = (frame: Frame) => {
    const limb = limbOf(frame)
    return "at" in limb ? reaching(root, at, limb.bend, upper, lower) : limb
  }
  const upperAngle = mix((frame) => anglesOf(frame).upper)
  const lowerAngle = mix((frame) => anglesOf(frame).lower)
  const tipAngle = mix((frame) => limbOf(frame).tip ?? flat ?? anglesOf(frame).lower)
  const middle = toward(root, upperAngle, upper)
  const end = toward(middle, lowerAngle, lower)
  return { root, middle, end, tip: toward(end, tipAngle, bones[2]) }
}

/** Where every joint is. A limb must be pinned in all of a drawing's frames, or in none. */
export function skeletonOf({ frames, view }: Drawing, weights: Weights): Skeleton {
  const mix: Mix = (read) =>
    frames.reduce((sum, frame, index) => sum + read(frame) * (weights[index] ?? 0), 0)
  const number = (key: "lean" | "curve" | "tall" | "breadth" | "breath" | "nod" | "face") =>
    mix((frame) => frame[key])
  const [lean, curve, breadth] = [number("lean"), number("curve"), number("breadth")]
  const hip = mixPoint(mix, (frame) => frame.hip)
  const shoulders = mixPoint(mix, (frame) => frame.shoulders)
  const neck = toward(hip, 180 - lean, BACK * number("tall"))
  const tilt = lean + number("nod")
  const arm = (index: 0 | 1, sign: number) => {
    const [x, y] = toward(neck, 90 - lean, sign * breadth)
    return jointsOf(mix, (frame) => frame.arms[index], [x + shoulders[0], y + shoulders[1]], ARM)
  }
  const leg = (index: 0 | 1, sign: number) => {
    const root = view === "front" ? toward(hip, 90, sign * HIP_BREADTH) : hip
    return jointsOf(mix, (frame) => frame.legs[index], root, LEG, view === "front" ? sign * 80 : 84)
  }
  return {
    hip,
    neck,
    head: toward(neck, 180 - tilt, NECK),
    arms: [arm(0, -1), arm(1, 1)],
    legs: [leg(0, -1), leg(1, 1)],
    tilt,
    lean,
    curve,
    breadth,
    shoulders,
    face: number("face"),
    breath: number("breath"),
  }
}
