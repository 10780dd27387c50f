import { describe, expect, it } from "vitest"
import { asRoutine, BUILT_IN, findIn, pick, scriptOf } from "../src/index.ts"

const quiet = { place: "quiet", posture: "any", floor: false, smallRange: false }
const picked = (space, wish = {}) =>
  pick({ library: BUILT_IN, space: { ...quiet, ...space }, seconds: 60, recent: [], roll: 0, ...wish })
const stepsOf = (id, seconds) =>
  scriptOf(findIn(BUILT_IN, id), BUILT_IN, seconds).steps.map((step) => [step.pose, step.side, step.seconds])

describe("the picker", () => {
  it.each([
    [{}, {}, "seated-minute"],
    [{}, { roll: 0.99 }, "quiet-standing-minute"],
    [{}, { recent: ["seated-minute"] }, "quiet-standing-minute"],
    [{}, { recent: ["quiet-standing-minute", "seated-minute"], roll: 0.99 }, "seated-minute"],
    [{}, { seconds: 180 }, "three-seated-minutes"],
    [{ place: "home" }, { recent: ["home-energiser"] }, "home-energiser"],
    [{ place: "home", posture: "seated" }, {}, "seated-minute"],
    [{ posture: "standing" }, { seconds: 180 }, "easy-march"],
    [{ posture: "standing" }, { seconds: 180, recent: ["easy-march"] }, "even-breathing"],
    [{ smallRange: true, posture: "standing" }, {}, "neck"],
  ])("in the space %j, given %j, takes %s", (space, wish, id) => {
    expect(picked(space, wish).id).toBe(id)
  })

  const spaces = ["quiet", "home"].flatMap((place) =>
    ["any", "seated", "standing"].flatMap((posture) =>
      [false, true].flatMap((floor) =>
        [false, true].map((smallRange) => ({ place, posture, floor, smallRange })),
      ),
    ),
  )
  it.each(spaces)("has something of every length for %j", (space) => {
    for (const seconds of [1, 10, 45, 60, 90, 180, 600, 3600])
      for (let roll = 0; roll <= 1; roll += 0.125) {
        const { tags } = asRoutine(picked(space, { seconds, roll }), BUILT_IN)
        if (space.place === "quiet") expect(tags).toMatchObject({ noise: "silent", space: "desk" })
        if (space.posture !== "any") expect(["any", space.posture]).toContain(tags.posture)
        if (!space.floor || space.posture !== "any") expect(tags.floor).toBe(false)
        if (space.smallRange) expect(tags.mobility).toBe("small")
      }
  })
})

describe("a script", () => {
  it.each([...BUILT_IN.routines, ...BUILT_IN.programs])(
    "of $id fills any length with whole seconds",
    (entry) => {
      for (const seconds of [...Array.from({ length: 200 }, (_, index) => index + 1), 3600]) {
        const lengths = scriptOf(entry, BUILT_IN, seconds).steps.map((step) => step.seconds)
        expect(lengths.filter((length) => !Number.isInteger(length) || length < 1)).toEqual([])
        expect(lengths.reduce((sum, length) => sum + length)).toBe(seconds)
      }
    },
  )

  it("keeps a routine as it is when no length is given", () => {
    for (const routine of BUILT_IN.routines) expect(scriptOf(routine, BUILT_IN).steps).toEqual(routine.steps)
  })

  it("drops steps from a short break, but never one side alone", () => {
    expect(stepsOf("neck", 26)).toEqual([
      ["neck-tilt", "left", 13],
      ["neck-tilt", "right", 13],
    ])
  })

  it("adds rounds to a long break", () => {
    expect(stepsOf("neck", 120)).toEqual([...stepsOf("neck"), ...stepsOf("neck")])
  })
})
