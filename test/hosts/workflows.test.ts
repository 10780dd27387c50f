import { spawnSync } from "node:child_process"
import { join } from "node:path"
import { expect, it } from "vitest"
import { findProgram } from "../../scripts/hosts.js"
import { root } from "../support/files.ts"

const prefix = findProgram("actionlint")
if (!prefix) console.warn("Skipping the check of the workflows: it needs actionlint.")

it.runIf(prefix)("actionlint finds no fault in the GitHub workflows", () => {
  const ran = spawnSync(join(prefix, "bin/actionlint"), { cwd: root, encoding: "utf8" })
  expect(ran).toMatchObject({ stdout: "", stderr: "", status: 0 })
})
