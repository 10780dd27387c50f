import { mkdtempSync, rmSync } from "node:fs"
import { constants, tmpdir } from "node:os"
import { join } from "node:path"

const sandbox = mkdtempSync(join(tmpdir(), "lull-bench-"))

export const remove = (path) => rmSync(path, { recursive: true, force: true, maxRetries: 3 })

/** A new folder that is removed when the run ends, also by Ctrl-C. */
export const tempDir = () => mkdtempSync(join(sandbox, "t-"))

process.on("exit", () => remove(sandbox))
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"])
  process.on(signal, () => process.exit(128 + constants.signals[signal]))
