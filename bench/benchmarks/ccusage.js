// ccusage reads the same transcripts for another purpose (tokens and cost). It is the quickest program that does.
import assert from "node:assert/strict"
import { spawnSync } from "node:child_process"
import { existsSync } from "node:fs"
import { join } from "node:path"
import { fileURLToPath } from "node:url"
import { timeNode, timeProgram } from "../harness/child.js"
import { sideBySide } from "../harness/compare.js"
import { memoryRow, timeRow } from "../harness/table.js"
import { remove, tempDir } from "../harness/temp.js"
import { historyOf } from "../history/history.js"
import {
  checkReport,
  HISTORY_BYTES,
  LULL,
  MEMORY_LIMIT_BYTES,
  REPORT_ALL,
  reportAfresh,
} from "../history/readers.js"

const PACKAGE = "ccusage@20.0.24"
const MAX_RATIO = 1.5
const FOLDER = fileURLToPath(new URL(`../node_modules/.cache/${PACKAGE}`, import.meta.url))
const CLI = join(FOLDER, "node_modules/ccusage/src/cli.js")
const DAILY = [CLI, "daily", "--json", "--offline"]

/** ccusage is a native program behind a Node launcher, so only GNU time can see its memory. */
const GNU_TIME = "/usr/bin/time"
const canWeigh = process.platform === "linux" && existsSync(GNU_TIME)

function install() {
  const args = ["install", "--prefix", FOLDER, "--ignore-scripts", "--no-audit", "--loglevel=error", PACKAGE]
  spawnSync("npm", args, { stdio: ["ignore", 2, 2], shell: process.platform === "win32" })
}

async function daily({ home }) {
  const run = canWeigh
    ? await timeProgram(GNU_TIME, ["--format=%M", process.execPath, ...DAILY], { home })
    : await timeNode(DAILY, { home })
  assert.ok(JSON.parse(run.stdout).totals.totalTokens > 0, "ccusage found nothing in the transcripts.")
  return { ms: run.ms, peakBytes: Number(run.stderr.trim().split("\n").at(-1)) * 1024 }
}

/** What would be left of a first report if to read and store the transcripts took no time. */
async function reportAfterImport(history) {
  const options = { home: history.home, env: { LULL_HOME: tempDir() } }
  await timeNode([LULL, "import"], options)
  const run = await timeNode(REPORT_ALL, options)
  remove(options.env.LULL_HOME)
  return checkReport(run, history)
}

export async function ccusage() {
  if (!existsSync(CLI)) install()
  if (!existsSync(CLI)) return [{ what: `${PACKAGE} could not be installed`, verdict: "skipped" }]
  const history = historyOf(HISTORY_BYTES)
  const { lull, other, folding } = await sideBySide(5, {
    lull: () => reportAfresh(history),
    other: () => daily(history),
    folding: () => reportAfterImport(history),
  })
  return [
    timeRow(`First report, 300 MB / ${PACKAGE}`, lull, other, MAX_RATIO),
    timeRow("  the same with the transcripts already imported", folding, other),
    ...(canWeigh ? [memoryRow(lull, other, MEMORY_LIMIT_BYTES)] : []),
  ]
}
