// The programs that read a history. Each is timed only if its answer is right.
import assert from "node:assert/strict"
import { fileURLToPath } from "node:url"
import { MB, weighNode } from "../harness/child.js"
import { remove, tempDir } from "../harness/temp.js"

export const LULL = fileURLToPath(new URL("../../apps/cli/dist/lull.cjs", import.meta.url))
export const REPORT_ALL = [LULL, "report", "--json", "--period", "all"]
const ONLY_PARSE = fileURLToPath(new URL("only-parse.js", import.meta.url))

/** The size of history that the targets are set for: a month or two of heavy use. */
export const HISTORY_BYTES = 300 * MB
/** However long the history, a report must be at ease on a small laptop. */
export const MEMORY_LIMIT_BYTES = 300 * MB

export function checkReport(run, { totals }) {
  const { turns, counters, skippedLines } = JSON.parse(run.stdout)
  assert.deepEqual({ turns, shell: counters.shell, skippedLines }, { ...totals, skippedLines: 0 })
  return run
}

/** A report by a lull that has stored nothing yet. */
export async function reportAfresh(history) {
  const LULL_HOME = tempDir()
  const run = await weighNode(REPORT_ALL, { home: history.home, env: { LULL_HOME } })
  remove(LULL_HOME)
  return checkReport(run, history)
}

export async function onlyParse({ home, lines }) {
  const run = await weighNode([ONLY_PARSE, home], { home })
  assert.equal(Number(run.stdout), lines)
  return run
}
