import { spawnSync } from "node:child_process"
import { join } from "node:path"
import { expect } from "vitest"
import { root, tempDir } from "./files.ts"

export const SLOW = { timeout: 300_000 }

/** What a part of `npm run soak` prints. It must pass. */
export function soak(...args) {
  const run = spawnSync(process.execPath, [join(root, "soak/run.js"), ...args], {
    encoding: "utf8",
    env: { ...process.env, TMPDIR: tempDir() },
  })
  expect(run.status, run.stdout + run.stderr).toBe(0)
  return run.stdout
}
