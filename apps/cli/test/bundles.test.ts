import { readFileSync } from "node:fs"
import { join } from "node:path"
import { expect, it } from "vitest"
import { root } from "../../../test/support/files.ts"

it("keeps Effect out of the bundles that must start quickly", () => {
  const hasEffect = (name) =>
    readFileSync(join(root, `apps/cli/dist/${name}.cjs`), "utf8").includes('"effect/Effect"')
  expect(["report", "line", "next", "hook", "daemon"].filter(hasEffect)).toEqual(["daemon"])
})
