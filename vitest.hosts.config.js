import { defineConfig } from "vitest/config"
import main from "./vitest.config.js"

/** Vitest marks a test that passed on its retry, but does not say why it failed first. */
const firstTries = {
  onTestCaseResult(test) {
    const { state, errors = [] } = test.result()
    if (state !== "passed") return
    for (const { stack, diff = "" } of errors) console.log(`First try of "${test.name}":\n${stack}\n${diff}`)
  },
}

export default defineConfig({
  ...main,
  test: {
    ...main.test,
    include: ["test/hosts/*.test.ts"],
    maxWorkers: 2,
    minWorkers: 2,
    isolate: true,
    // A loaded runner can starve a real program past a limit.
    retry: process.env.CI ? 1 : 0,
    reporters: ["default", firstTries],
    testTimeout: 240_000,
  },
})
