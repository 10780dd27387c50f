import { linkSync, mkdirSync, readdirSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { BUILT_IN, findIn } from "@lull/routines"
import { describe, expect, it } from "vitest"
import { tempDir, write } from "../../../test/support/files.ts"
import { callerOf } from "../src/caller.ts"
import { pickRoutine, removeProgram, routineLibrary, saveProgram } from "../src/routines.ts"

function user(files = {}) {
  const home = tempDir()
  const folder = join(home, "routines")
  for (const [name, content] of Object.entries(files))
    write(join(folder, name), content.length && !Array.isArray(content) ? content : JSON.stringify(content))
  const warnings = []
  const caller = callerOf({ env: { LULL_HOME: home }, warn: (text) => warnings.push(text) })
  return { folder, warnings, run: async (work, ...args) => work(caller, ...args) }
}

const neck = findIn(BUILT_IN, "neck")
const mine = { id: "mine", title: "Mine", moves: [{ routine: "neck", seconds: 20 }, { routine: "squats" }] }

describe("the user's files", () => {
  it.each(["utf8", "utf16le"])("are read from %s with a BOM, comments and CRLF", async (encoding) => {
    const text = `\uFEFF// mine\r\n[${JSON.stringify(mine)},\r\n]`
    const { run, warnings } = user({ "MINE.JSON": Buffer.from(text, encoding) })
    expect([(await run(pickRoutine, { id: "Mine" })).seconds, warnings]).toEqual([80, []])
  })

  it("replace a built-in routine, in the sequences too", async () => {
    const { run } = user({ "a.json": { ...neck, steps: [{ ...neck.steps[0], name: "My tilt" }] } })
    expect((await run(routineLibrary)).routines).toHaveLength(BUILT_IN.routines.length)
    expect((await run(pickRoutine, { seconds: 180 })).steps[0]).toMatchObject({
      name: "My tilt",
      seconds: 60,
    })
  })

  it.each([
    ["{\n oops", "line 2 is not valid JSON."],
    ["null", "It must be an object, in { }."],
    [{ ...neck, title: undefined }, "title is missing."],
    [{ ...neck, steps: [] }, "steps must not be empty."],
    [{ ...neck, steps: "many" }, "steps must be a list, in [ ]."],
    [
      [neck, { ...neck, steps: [{ ...neck.steps[0], seconds: 1.5 }] }],
      "[1].steps[0].seconds must be a whole",
    ],
    [{ ...neck, steps: [{ ...neck.steps[0], pose: "fly" }] }, "steps[0].pose must be one of stand, breathe"],
    [{ ...mine, moves: [{ routine: "mine" }] }, "moves[0].routine must be a single routine"],
    [{ ...mine, id: "neck", moves: [{ routine: "squats" }] }, "id must not be that of a single routine"],
    [{ ...mine, id: "seated-minute", moves: [{ routine: "nope" }] }, "moves[0].routine must be"],
  ])("are skipped with the field's name when wrong (%#)", async (content, fault) => {
    const { run, warnings, folder } = user({ "bad.json": content })
    expect(await run(routineLibrary)).toEqual(BUILT_IN)
    expect(warnings).toEqual([expect.stringContaining(`Skipped ${join(folder, "bad.json")}: ${fault}`)])
  })

  it("are skipped when they cannot be read", async () => {
    const { run, warnings, folder } = user({ "b.json": mine })
    mkdirSync(join(folder, "a.json"))
    expect(findIn(await run(routineLibrary), "mine")).toEqual(mine)
    expect(warnings).toEqual([expect.stringContaining("a.json")])
  })
})

describe("a program", () => {
  it("is saved, changed and removed", async () => {
    const { run, folder } = user()
    await run(saveProgram, mine)
    await run(saveProgram, { ...mine, title: "New" })
    expect([(await run(pickRoutine, { id: "mine" })).title, readdirSync(folder)]).toEqual([
      "New",
      ["program-mine.json"],
    ])
    await run(removeProgram, "mine")
    await expect(run(pickRoutine, { id: "mine" })).rejects.toThrow('There is no routine "mine"')
  })

  it.each([{ id: "../config" }, { id: "neck" }, { moves: [{ routine: "nope" }] }])(
    "is refused with %j",
    async (change) => {
      await expect(user().run(saveProgram, { ...mine, ...change })).rejects.toThrow(/^(id|moves).* must/)
    },
  )

  it("never takes anything else with it", async () => {
    const { run, folder } = user({
      "both.json": [neck, { ...mine, id: "other" }],
      "program-mine.json": "{ draft",
    })
    await expect(run(removeProgram, "other")).rejects.toThrow("Change it there")
    await expect(run(removeProgram, "../config")).rejects.toThrow("You have no program")
    await run(saveProgram, mine)
    expect(readFileSync(join(folder, "program-mine.json"), "utf8")).toBe("{ draft")
  })
})

it("keeps the links of a program's file that it saves", async () => {
  const { run, folder } = user({ "mine.json": mine })
  linkSync(join(folder, "mine.json"), join(folder, "twin"))
  await run(saveProgram, { ...mine, title: "Renamed" })
  expect(readFileSync(join(folder, "twin"), "utf8")).toContain("Renamed")
})
