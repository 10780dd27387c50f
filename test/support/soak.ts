import { execFile } from "node:child_process"
import { join } from "node:path"
import { promisify } from "node:util"
import { root, tempDir } from "./files.ts"

export const SLOW = { timeout: 300_000 }

/** What a part of `npm run soak` prints. It must pass. */
export const soak = (...args) =>
  promisify(execFile)(process.execPath, [join(root, "soak/run.js"), ...args], {
    env: { ...process.env, TMPDIR: tempDir() },
  }).then(
    ({ stdout }) => stdout,
    ({ stdout, stderr }) => Promise.reject(new Error(stdout + stderr)),
  )
