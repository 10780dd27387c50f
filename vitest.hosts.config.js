import { defineConfig } from "vitest/config"
import main from "./vitest.config.js"

export default defineConfig({
  ...main,
  test: { ...main.test, include: ["test/hosts/*.test.ts"], maxWorkers: 2, testTimeout: 240_000 },
})
