import { defineConfig } from "vitest/config"

export default defineConfig({
  ssr: { resolve: { conditions: ["@lull/source", "node", "import"] } },
  test: {
    include: ["{packages,apps}/*/test/**/*.test.ts", "test/{,browser/}*.test.ts"],
    setupFiles: ["test/support/setup.ts"],
    // Most tests wait on other processes, so no core need be kept free.
    maxWorkers: "100%",
    // A loaded runner can starve a real program past a limit. The log marks each test that needed this.
    retry: process.env.CI ? 1 : 0,
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
})
