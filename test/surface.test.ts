// What other programs rely on is recorded in test/surface/recorded. `vitest run -u` records an addition,
// but never a break.
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { describe, expect, it, vi } from "vitest"
import { root, tempDir, write } from "./support/files.ts"
import { breaksBetween } from "./surface/breaks.ts"
import { commandFacts } from "./surface/commands.ts"
import { LIBRARY_FILES, libraryFacts } from "./surface/libraries.ts"
import { ROUTE_FILES, routeFacts } from "./surface/routes.ts"
import { compile, factsOf } from "./surface/types.ts"

vi.stubGlobal("LULL_VERSION", "0.0.0")

const BEFORE = `(text: string, options?: { zone?: "a" | "b" }) => { turns: number; days: { date: string }[] }`
const CHANGES = [
  ["a new option", '{ zone?: "a" | "b" }', '{ zone?: "a" | "b"; now?: number }', []],
  ["a new choice", '"b"', '"b" | "c"', []],
  ["a new figure", "turns: number", "turns: number; steps: number | null", []],
  ["an argument that may now be left out", "text: string", "text?: string", []],
  ["a lost choice", ' | "b"', "", ['No longer: f takes (2).zone as "b"']],
  ["a lost field", "date: string", "day: string", ["No longer: f gives ().days[].date as string"]],
  ["another type", "turns: number", "turns: string", ["No longer: f gives ().turns as number"]],
  ["a figure that may be null", "turns: number", "turns: number | null", ["Now: f gives ().turns as null"]],
  ["an option that must be given", '"b" }', '"b"; now: number }', ["Now: f requires (2).now"]],
]

const examples = [BEFORE, ...CHANGES.map(([, from, to]) => BEFORE.replace(from, to))].map((type) =>
  write(join(tempDir(), "example.ts"), `export declare const f: ${type}`),
)
const compiled = compile([...LIBRARY_FILES, ...ROUTE_FILES, ...examples])

describe("the check itself", () => {
  const factsIn = (file) => factsOf(compiled.checker, "f", compiled.exportsOf(file)[0].value, "gives")

  it.each(CHANGES.map(([name, , , breaks], index) => [name, examples[index + 1], breaks]))(
    "judges %s",
    (_, after, breaks) => expect(breaksBetween(factsIn(examples[0]), factsIn(after))).toEqual(breaks),
  )
})

it.each([
  ["libraries", () => libraryFacts(compiled)],
  ["commands", commandFacts],
  ["routes", () => routeFacts(compiled)],
])("the %s keep what is recorded of them, and add nothing unrecorded", async (name, factsNow) => {
  const path = join(root, "test/surface/recorded", `${name}.txt`)
  const current = [...new Set(factsNow())].sort()
  const recorded = readFileSync(path, "utf8").split(/\r?\n/).filter(Boolean)
  expect(breaksBetween(recorded, current)).toEqual([])
  await expect(`${current.join("\n")}\n`).toMatchFileSnapshot(path)
})
