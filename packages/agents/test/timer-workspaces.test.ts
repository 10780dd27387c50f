import { join } from "node:path"
import { expect, it } from "vitest"
import { tempDir, write } from "../../../test/support/files.ts"
import { workspacesBeside } from "../src/cursor/timer-workspaces.ts"

it.each([
  ["file:///src/R%26D%20C%23", "/src/R&D C#"],
  ["file:///c%3A/Zo%C3%AB", "c:/Zoë"],
])("reads a workspace at %s as an editor writes it", (uri, path) => {
  const file = write(join(tempDir(), "workspaces.json"), JSON.stringify({ w1: uri }))
  expect(workspacesBeside(file)("w1")).toBe(path)
})
