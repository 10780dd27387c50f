import { execFile } from "node:child_process"
import { join } from "node:path"

/** Runs the `lull` command that the extension carries, and gives what it printed. */
export type Lull = (...args: string[]) => Promise<string>

const MAX_OUTPUT_BYTES = 16 * 1024 * 1024

/** It runs on the editor's own Node, with no shell and no console window. */
export const lullIn =
  (extensionPath: string, home: string): Lull =>
  (...args) =>
    new Promise((resolve, reject) => {
      const { NODE_OPTIONS: _, ...inherited } = process.env
      const env = { ...inherited, LULL_HOME: home, ELECTRON_RUN_AS_NODE: "1", NO_COLOR: "1", COLUMNS: "1000" }
      const options = { env, windowsHide: true, maxBuffer: MAX_OUTPUT_BYTES }
      execFile(
        process.execPath,
        [join(extensionPath, "runtime", "lull.cjs"), ...args],
        options,
        (error, stdout, stderr) =>
          error
            ? reject(new Error((stderr || stdout).replace(/^lull: /, "").trim() || error.message))
            : resolve(stdout.trim()),
      )
    })
