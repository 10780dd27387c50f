import { configDefaults, defineConfig } from "vitest/config"

/** These start a browser, install from the registry, run the soak or wait on a daemon's real clock. `npm run test:slow` runs them. */
export const SLOW = [
  "test/browser/*.test.ts",
  "test/{packaging,soak}.test.ts",
  "packages/daemon/test/{channels,eeg,extension,phone}.test.ts",
  "apps/cli/test/{background-steps,daemon,daemon-api,daemon-port,dashboard-api,queue,walk}.test.ts",
]

export default defineConfig({
  ssr: { resolve: { conditions: ["@lull/source", "node", "import"] } },
  test: {
    include: ["{packages,apps}/*/test/**/*.test.ts", "test/*.test.ts"],
    exclude: [...configDefaults.exclude, ...SLOW],
    setupFiles: ["test/support/setup.ts"],
    // Most tests wait on other processes, so no core need be kept free.
    maxWorkers: "100%",
    // Else the pool ends an idle worker, which now and then fails the whole run.
    minWorkers: "100%",
    // A new process for each file would load Effect 200 times. The setup gives each its own modules and home.
    isolate: false,
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
})
