import { defineConfig } from "vitest/config"

export default defineConfig({
  ssr: { resolve: { conditions: ["@lull/source", "node", "import"] } },
  test: {
    include: ["{packages,apps}/*/test/**/*.test.ts", "test/{,browser/}*.test.ts"],
    setupFiles: ["test/support/setup.ts"],
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
})
