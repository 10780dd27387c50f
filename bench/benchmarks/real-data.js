// The targets of accuracy, through the built command. The data is not in the repository.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs"
import { dirname, join } from "node:path"
import { fileURLToPath } from "node:url"
import { MINUTE_MS, sumBy } from "@lull/core/internal"
import { timeNode } from "../harness/child.js"
import { rangeRow } from "../harness/table.js"
import { tempDir } from "../harness/temp.js"
import { againstRecorded, pooled, withoutDurations } from "../history/accuracy.js"
import { LULL } from "../history/readers.js"

const DATA = fileURLToPath(new URL("../../../shared/data", import.meta.url))

function copyOf(folder, change = (text) => text) {
  const copy = tempDir()
  for (const name of readdirSync(folder, { recursive: true }).filter((each) => /\.jsonl?$/.test(each))) {
    mkdirSync(dirname(join(copy, name)), { recursive: true })
    writeFileSync(join(copy, name), change(readFileSync(join(folder, name), "utf8")))
  }
  return copy
}

function lullWith(LULL_HOME) {
  const options = { home: tempDir(), env: { LULL_HOME } }
  return async (...words) => JSON.parse((await timeNode([LULL, ...words, "--json"], options)).stdout)
}

async function turnsIn(folder) {
  const lull = lullWith(tempDir())
  await lull("import", folder)
  return lull("turns", "--period=all")
}

async function transcriptRows(folder) {
  const expected = JSON.parse(readFileSync(join(folder, "expected.json"), "utf8"))
  const whole = againstRecorded(await turnsIn(folder), expected)
  const estimated = againstRecorded(
    await turnsIn(copyOf(join(folder, "claude"), withoutDurations)),
    expected.filter(({ agent }) => agent === "claude"),
  )
  return [
    rangeRow("Real transcripts: turns within 2 s, %", 100 * whole.near, 1, { min: 95 }),
    rangeRow("  without Claude Code's durations, %", 100 * estimated.near, 1, { min: 72 }),
    rangeRow("  their total, against its own", estimated.ratio, 2, { max: 1.45 }),
  ]
}

async function ledgerRows(folder) {
  const people = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => lullWith(copyOf(join(folder, name))))
  const askAll = (...words) => Promise.all(people.map((lull) => lull(...words)))
  const { calibrationError, gain } = pooled(await askAll("forecast", "--check"))
  const replays = await askAll("replay", "--period=all", "--set", "breaks.seconds=60")
  const offers = sumBy(replays, (each) => each.offers.length)
  const free = sumBy(replays, (each) => each.offers.length * each.freeShare) / offers
  const longest = Math.max(...replays.map((each) => each.longestStretchMs)) / MINUTE_MS
  return [
    rangeRow("Real ledgers: the forecast's calibration error", calibrationError, 3, { max: 0.04 }),
    rangeRow("  its Brier score is better than the prior's by, %", 100 * gain, 1, { min: 8 }),
    rangeRow("  offers in a replay", offers, 0, { min: 140, max: 280 }),
    rangeRow("  free time in them, %", 100 * free, 1, { min: 80 }),
    rangeRow("  the longest stretch, minutes", longest, 0, { max: 75 }),
  ]
}

export async function realData() {
  if (!existsSync(DATA)) return [{ what: "Real data: skipped, since ../shared/data is not there" }]
  return [...(await transcriptRows(join(DATA, "transcripts"))), ...(await ledgerRows(join(DATA, "ledgers")))]
}
