// A user with a home folder of their own, and the copy of the built command.
import assert from "node:assert/strict"
import { execFile, spawn, spawnSync } from "node:child_process"
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { DAY_MS, inOrder, utcDate } from "@lull/core/internal"
import { T0 } from "../packages/agents/test/support.ts"
import { dayFiles } from "../packages/ledger/src/read/day-files.ts"
import { readEvents } from "../packages/ledger/src/read/lines.ts"
import { filesUnder } from "../test/support/files.ts"

/** All that a scenario does falls in these days. What lull notes of the present is left out. */
export const PERIOD = { from: T0 - DAY_MS, to: T0 + 5 * DAY_MS }
export const PATIENCE_MS = 120_000
const KEYED = ["id", "project", "file", "folder", "machine"]

/** Each home has its own key and machine name, so what is made from them is numbered in order. */
function comparable(value) {
  const numbers = new Map()
  const numberOf = (hash) => numbers.get(hash) ?? numbers.set(hash, numbers.size).get(hash)
  return JSON.stringify(value, (key, field) => (KEYED.includes(key) && field ? numberOf(field) : field), 1)
}

/** The same in every home, as an id is not: some are made with the home's key. */
export const markOf = ({ type, at, session }) => `${type} ${at} ${session}`

/** A torn line is counted as skipped, which is all that a report may show of it. */
const figuresOf = (report) => ({ ...report, skippedLines: undefined })

export function userAt(folder, soakFolder) {
  const home = join(folder, ".lull")
  const command = (args) => ["-r", join(soakFolder, "trap.cjs"), join(soakFolder, "dist/lull.cjs"), ...args]
  // With no programs to find, the daemon shows nothing on a real desktop.
  const options = (env) => ({
    cwd: folder,
    env: { HOME: folder, USERPROFILE: folder, PATH: folder, TMPDIR: soakFolder, TZ: "UTC", ...env },
  })
  const attempt = ({ args, input = "", env }, more) =>
    spawnSync(process.execPath, command(args), {
      ...options({ ...env, ...more }),
      input,
      encoding: "utf8",
      timeout: PATIENCE_MS,
    })
  /** As `attempt`, but other steps can run meanwhile. */
  const alongside = ({ args, input = "", env }, more) =>
    new Promise((resolve) => {
      const limited = { ...options({ ...env, ...more }), timeout: PATIENCE_MS }
      const child = execFile(process.execPath, command(args), limited, (_, stdout, stderr) =>
        resolve({ status: child.exitCode, stdout, stderr }),
      )
      child.stdin.on("error", () => {}).end(input)
    })
  function run(step, more) {
    const { status, stdout, stderr } = attempt(step, more)
    // A hook exits with 0 whatever happens.
    assert.ok(
      status === 0 && !(step.args[0] === "hook" && stderr),
      `lull ${step.args.join(" ")}: ${status} ${stderr}`,
    )
    return stdout
  }
  /** Runs a step again. An erasure may find its subject gone, and must still leave nothing of it. */
  function finish(step) {
    if (!step.gone) return run(step)
    const { status, stderr } = attempt(step)
    assert.ok(status === 0 || /No project is called/.test(stderr), `lull ${step.args.join(" ")}: ${stderr}`)
    const left = filesUnder(home).filter((path) => readFileSync(path).includes(step.gone))
    assert.ok(left.length === 0, `${step.gone} is still in ${left}`)
  }
  const events = () =>
    inOrder(readEvents(dayFiles(home)).events).filter(({ at }) => at >= PERIOD.from && at < PERIOD.to)
  const report = () =>
    run({
      args: ["report", "--json", "--since", utcDate(PERIOD.from), "--until", utcDate(PERIOD.to - DAY_MS)],
    })
  return {
    folder,
    home,
    attempt,
    alongside,
    run,
    finish,
    events,
    start: (args, env) => spawn(process.execPath, command(args), { ...options(env), stdio: "ignore" }),
    outcome: () => ({ events: comparable(events()), report: comparable(figuresOf(JSON.parse(report()))) }),
  }
}

export function assertSame(outcome, undisturbed) {
  for (const part of ["events", "report"]) {
    const [lines, wanted] = [outcome[part].split("\n"), undisturbed[part].split("\n")]
    const at = lines.findIndex((line, n) => line !== wanted[n])
    assert.ok(at < 0, `${part} not as undisturbed: ${lines[at]?.trim()} in place of ${wanted[at]?.trim()}`)
  }
}

/** Those of the events that are to stay must be there at every moment. */
export function assertKept(user, marks) {
  const stored = new Set(user.events().map(markOf))
  const lost = marks.filter((mark) => !stored.has(mark))
  assert.ok(lost.length === 0, `${lost.length} acknowledged events are lost`)
}
