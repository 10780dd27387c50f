import { configDefaults, defineConfig } from "vitest/config"

/** `npm run test:slow` runs these, so that `npm test` ends within five minutes on two cores. */
export const SLOW = [
  // They start a browser, install from the registry or run the soak.
  "test/browser/*.test.ts",
  "test/{packaging,soak}.test.ts",
  // They wait on the real clock of a daemon, a terminal or a headset.
  "packages/daemon/test/{channels,eeg,extension,phone}.test.ts",
  "packages/eeg/test/live/sources.test.ts",
  "apps/cli/test/{background-steps,break,daemon,daemon-api,daemon-port,dashboard-api,queue,setup,walk}.test.ts",
  // They are long stories.
  "packages/daemon/test/replay.test.ts",
  "apps/cli/test/{answers,breaks,continue,joining,wrong-clock}.test.ts",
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
    // A new process for each file would load Effect 200 times. The setup gives each its own home.
    isolate: false,
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
})
