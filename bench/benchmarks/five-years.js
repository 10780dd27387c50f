import assert from "node:assert/strict"
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { DAY_MS } from "@lull/core/internal"
import { MB, timeNode, weighNode } from "../harness/child.js"
import { sideBySide } from "../harness/compare.js"
import { memoryRow, timeRow } from "../harness/table.js"
import { tempDir } from "../harness/temp.js"
import { writeHeavyDays } from "../history/heavy-days.js"
import { LULL } from "../history/readers.js"

const [WEEK_DAYS, YEARS_DAYS, MIN_EVENTS] = [7, 1826, 10_000_000]
const [MAX_RECENT_RATIO, MAX_ALL_RATIO, MAX_SQL_RATIO, MAX_BYTES] = [1.5, 3, 2, 300 * MB]

function ledgerOf(days, now) {
  const LULL_HOME = tempDir()
  return { ...writeHeavyDays(LULL_HOME, days, now), options: { home: tempDir(), env: { LULL_HOME } } }
}

const report = ({ options }, ...flags) => weighNode([LULL, "report", "--json", ...flags], options)

async function reportAll(ledger) {
  const run = await report(ledger, "--period=all")
  assert.equal(JSON.parse(run.stdout).turns, ledger.turns)
  return run
}

async function reportAgent(ledger) {
  const run = await report(ledger, "--period=all", "--agent", "codex")
  ledger.agents ??= JSON.parse((await reportAll(ledger)).stdout).agents
  assert.equal(JSON.parse(run.stdout).turns, ledger.agents.find(({ agent }) => agent === "codex").turns)
  return run
}

const overAllTime = ({ options }, ...words) => weighNode([LULL, ...words, "--json", "--period=all"], options)

async function listTurns(ledger) {
  const run = await overAllTime(ledger, "turns")
  assert.equal(JSON.parse(run.stdout).length, ledger.turns)
  return run
}

const peakBytesOf = (pid) =>
  process.platform === "linux"
    ? 1024 * /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1]
    : 0

/** From the command to the first state that the daemon serves. */
async function startDaemon({ options }) {
  const startedAt = performance.now()
  const { pid } = JSON.parse((await timeNode([LULL, "daemon", "start", "--json"], options)).stdout)
  try {
    const { port, token } = JSON.parse(readFileSync(join(options.env.LULL_HOME, "run/daemon.json"), "utf8"))
    const headers = { authorization: `Bearer ${token}` }
    assert.ok((await fetch(`http://127.0.0.1:${port}/api/state`, { headers })).ok)
    return { ms: performance.now() - startedAt, peakBytes: peakBytesOf(pid) }
  } finally {
    await timeNode([LULL, "daemon", "stop"], options)
  }
}

async function sqlRows(ledger) {
  const query = "SELECT count(*) AS turns, (SELECT count(*) FROM breaks, days WHERE 0) FROM turns"
  async function sql() {
    const run = await weighNode([LULL, "sql", query, "--json"], ledger.options)
    assert.equal(JSON.parse(run.stdout)[0].turns, ledger.turns)
    return run
  }
  await sql()
  const both = await sideBySide(5, { sql, report: () => reportAll(ledger) })
  return [
    timeRow("Five years: SQL on all three tables / a cached report", both.sql, both.report, MAX_SQL_RATIO),
  ]
}

/** The first status line after each change. */
async function lineRows({ options }) {
  const line = () => timeNode([LULL, "status", "--line"], options)
  const file = (...path) => join(options.env.LULL_HOME, ...path)
  const [oldest] = readdirSync(file("ledger/desk")).sort()
  let changes = 0
  const after = (change) => async () => {
    changes++
    change()
    return line()
  }
  const set = (key, value) => writeFileSync(file("config.json"), JSON.stringify({ [key]: value }))
  const misfiled = () =>
    `${JSON.stringify({ type: "break.skipped", at: Date.now() - 400 * DAY_MS + changes })}\n`
  const rows = []
  for (const [what, change] of [
    ["a setting that no reducer reads", () => set("notices.sound", changes % 2 === 0)],
    ["a setting that reducers read", () => set("turns.lapseMinutes", 60 + changes)],
    ["a misfiled event", () => writeFileSync(file("ledger/desk", `${oldest}.more`), misfiled())],
  ]) {
    const both = await sideBySide(9, { changed: after(change), usual: line })
    rows.push(timeRow(`The status line after ${what} / as usual`, both.changed, both.usual, MAX_ALL_RATIO))
  }
  for (const added of [file("config.json"), file("ledger/desk", `${oldest}.more`)]) rmSync(added)
  return rows
}

/** As the daemon asks it of a child. */
async function whatIf({ options }) {
  const input = JSON.stringify({
    route: "GET /api/what-if",
    input: { intervalMinutes: 30, earlyMinutes: 10 },
  })
  const run = await weighNode([LULL, "daemon", "job"], { ...options, input })
  assert.ok(JSON.parse(run.stdout).answer.tried.offers.length > 0)
  return run
}

async function againstAWeek(years, week) {
  async function rows(what, rounds, run, maxRatio) {
    const both = await sideBySide(rounds, { years: () => run(years), week: () => run(week) })
    return [
      timeRow(`Five years / a week: ${what}`, both.years, both.week, maxRatio),
      memoryRow(both.years, both.week, MAX_BYTES),
    ]
  }
  return [
    ...(await rows("the first fold", 1, reportAll)),
    ...(await rows("today's report", 11, (ledger) => report(ledger, "--period=today"), MAX_RECENT_RATIO)),
    ...(await rows("all days, cached", 11, reportAll, MAX_ALL_RATIO)),
    ...(await rows("all days of one agent", 5, reportAgent, MAX_ALL_RATIO)),
    ...(await rows("the daemon's start", 5, startDaemon, MAX_RECENT_RATIO)),
    ...(await sqlRows(years)),
    ...(await lineRows(years)),
    ...(await rows("What if", 3, whatIf, MAX_ALL_RATIO)),
    ...(await rows("`turns`", 1, listTurns)),
    ...(await rows("`focus hours`", 1, (ledger) => overAllTime(ledger, "focus", "hours"))),
    ...(await rows("`export days`", 1, (ledger) => overAllTime(ledger, "export", "days"))),
  ]
}

export function fiveYears() {
  const now = Date.now()
  const years = ledgerOf(YEARS_DAYS, now)
  assert.ok(years.events >= MIN_EVENTS, `The years hold only ${years.events} events.`)
  return againstAWeek(years, ledgerOf(WEEK_DAYS, now))
}
