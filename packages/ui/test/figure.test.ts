import { POSES } from "@lull/routines"
import { describe, expect, it } from "vitest"
import { FLOOR_Y, WHOLE } from "../src/figure/drawing.ts"
import { DRAWINGS } from "../src/figure/drawings/index.ts"
import { distance, toward } from "../src/figure/geometry.ts"
import { ARM, HEAD_RADIUS, LEG, skeletonOf } from "../src/figure/skeleton.ts"
import { weightsAt, weightsToward } from "../src/figure/timing.ts"

const MOMENTS_A_BEAT = 40
const HALF_A_LIMB = 3

const pointsOf = (limbs) => limbs.flatMap((joints) => Object.values(joints))
const headOf = ({ head }) => [0, 90, 180, 270].map((angle) => toward(head, angle, HEAD_RADIUS))
const allOf = (skeleton) => [...headOf(skeleton), ...pointsOf([...skeleton.arms, ...skeleton.legs])]
const shift = (one, other) =>
  Math.max(...allOf(one).map((point, index) => distance(point, allOf(other)[index])))

it("draws every pose, and no two alike", () => {
  expect(Object.keys(DRAWINGS).sort()).toEqual([...POSES].sort())
  const stills = Object.values(DRAWINGS).map((each) =>
    JSON.stringify(skeletonOf(each, weightsToward(each, 1))),
  )
  expect(new Set(stills).size).toBe(POSES.length)
})

describe.each(POSES)("%s", (pose) => {
  const drawing = DRAWINGS[pose]
  const film = Array.from({ length: 5 * MOMENTS_A_BEAT }, (_, moment) =>
    skeletonOf(drawing, weightsAt(drawing, (moment * drawing.beatMs) / MOMENTS_A_BEAT)),
  )

  it("moves, and without a jump", () => {
    const reach = Math.max(
      ...film.map((each) => shift(each, film[0]) + 10 * Math.abs(each.face - film[0].face)),
    )
    expect(reach).toBeGreaterThan(1)
    expect(Math.max(...film.slice(1).map((each, index) => shift(each, film[index])))).toBeLessThan(10)
  })

  it("keeps its bones at a plausible length", () => {
    const shares = (limbs, [upper, lower]) =>
      limbs.flatMap(({ root, middle, end }) => [
        distance(root, middle) / upper,
        distance(middle, end) / lower,
      ])
    const all = film.flatMap(({ arms, legs }) => [...shares(arms, ARM), ...shares(legs, LEG)])
    // A thigh that points at you looks half as long, and a shin across the lap is nearer, so longer.
    expect(Math.min(...all)).toBeGreaterThan(0.45)
    expect(Math.max(...all)).toBeLessThan(pose === "ankle-on-knee" ? 1.6 : 1.35)
  })

  it("pins a limb in all of its frames or in none", () => {
    const kinds = drawing.frames.map(({ arms, legs }) =>
      [...arms, ...legs].map((limb) => "at" in limb).join(),
    )
    expect(new Set(kinds).size).toBe(1)
  })

  it("stays inside its box and above the floor", () => {
    const [left, top, size] = drawing.box ?? WHOLE
    const body = film.flatMap((each) =>
      drawing.isClose ? [...headOf(each), ...pointsOf(each.arms)] : allOf(each),
    )
    const isInside = (value, from) => value >= from + HALF_A_LIMB && value <= from + size - HALF_A_LIMB
    const points = [...body, ...(drawing.arrows ?? []).flat()]
    expect(
      points.filter(([x, y]) => !(isInside(x, left) && isInside(y, top) && y <= FLOOR_Y)).slice(0, 1),
    ).toEqual([])
  })
})
