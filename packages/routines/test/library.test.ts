import { readdirSync, readFileSync } from "node:fs"
import * as Schema from "effect/Schema"
import { expect, it } from "vitest"
import { asRoutine, BUILT_IN, POSE_MOVEMENTS, POSES, TIPS } from "../src/index.ts"
import { Program, Routine, routineJsonSchema } from "../src/schema/index.ts"

const folder = new URL("../src/data/", import.meta.url)
const stored = readdirSync(folder).flatMap((name) => JSON.parse(readFileSync(new URL(name, folder), "utf8")))
const steps = BUILT_IN.routines.flatMap((routine) => routine.steps)

it("holds every data file, each true to the Schema and with an id of its own", () => {
  const decode = Schema.decodeUnknownSync(Schema.Union(Routine, Program), { onExcessProperty: "error" })
  const byId = (entries) => Object.fromEntries(entries.map((entry) => [entry.id, entry]))
  expect(byId([...BUILT_IN.routines, ...BUILT_IN.programs])).toEqual(byId(stored.map((each) => decode(each))))
  expect(Object.keys(byId(stored))).toHaveLength(stored.length)
  expect(BUILT_IN.routines.length).toBeGreaterThanOrEqual(17)
})

it("has sequences of two to four moves, which take their tags from them", () => {
  const rows = BUILT_IN.programs.map((program) => {
    const { id, category, intensity, tags, steps } = asRoutine(program, BUILT_IN)
    const seconds = steps.reduce((sum, step) => sum + step.seconds, 0)
    return [id, program.moves.length, seconds, category, intensity, tags.posture, tags.noise]
  })
  expect(rows.filter(([, moves]) => moves < 2 || moves > 4)).toEqual([])
  expect(rows.slice(0, 4)).toEqual([
    ["seated-minute", 3, 60, "stretch", "gentle", "seated", "silent"],
    ["quiet-standing-minute", 3, 60, "stretch", "gentle", "standing", "silent"],
    ["home-energiser", 3, 60, "workout", "vigorous", "standing", "audible"],
    ["three-seated-minutes", 4, 180, "stretch", "gentle", "seated", "silent"],
  ])
})

it("uses every pose", () => {
  expect(new Set(steps.map(({ pose }) => pose))).toEqual(new Set(POSES))
})

it("paces every breathing step, in whole breaths", () => {
  const breathing = steps.filter(({ pose }) => pose === "breathe")
  const leftOver = ({ seconds, pace }) => seconds % Object.values(pace).reduce((sum, each) => sum + each)
  expect(new Set(breathing.map(leftOver))).toEqual(new Set([0]))
})

it("claims nothing about health", () => {
  const claim =
    /\b(cur(e|ing|ative)|heal|therap|RSI\b|repetitive strain|treat|reliev|relief|prevent|pain|injur)/i
  expect(JSON.stringify([stored, TIPS, POSE_MOVEMENTS])).not.toMatch(claim)
})

it("keeps docs/routine.schema.json up to date", async () => {
  await expect(`${JSON.stringify(routineJsonSchema(), null, 2)}\n`).toMatchFileSnapshot(
    "../../../docs/routine.schema.json",
  )
})
