import { defineConfig } from "vitest/config"
import main from "./vitest.config.js"

export default defineConfig({
  ...main,
  test: {
    ...main.test,
    include: ["test/hosts/*.test.ts"],
    maxWorkers: 2,
    minWorkers: 2,
    isolate: true,
    // A loaded runner can starve a real program past a limit. The log marks each test that needed this.
    retry: process.env.CI ? 1 : 0,
    testTimeout: 240_000,
  },
})
