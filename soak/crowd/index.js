import assert from "node:assert/strict"
import { mkdtempSync, readFileSync, rmSync } from "node:fs"
import { join } from "node:path"
import { seeded } from "@lull/core/internal/testing"
import { filesUnder } from "../../test/support/files.ts"
import { SCENARIOS } from "../scenarios.js"
import { assertSame, userAt } from "../user.js"
import { READS, SETTINGS, WRITES } from "./steps.js"

const LANES = 4
const MAX_FAILURES = 5

function newUser(folder) {
  const user = userAt(mkdtempSync(join(folder, "home-")), folder)
  SCENARIOS.erase.before(user)
  return user
}

function assertDone(user) {
  const left = filesUnder(user.home).filter((path) => readFileSync(path).includes("/nowhere/secret"))
  assert.ok(left.length === 0, `what was erased is still in ${left}`)
  for (const [key, value] of Object.entries(SETTINGS))
    assert.equal(user.run({ args: ["config", "get", key] }).trim(), value, `the change of ${key} is lost`)
}

/** The steps one after another: what each read must print, and what must be stored in the end. */
function alone(folder) {
  const user = newUser(folder)
  for (const step of WRITES) user.run(step)
  user.run({ args: ["daemon", "stop"] })
  assertDone(user)
  return user.outcome()
}

/** A command that waits on another says so, which is no fault. */
const WAITING = /^lull: .*Another lull.* is importing or erasing\..*\n/gm

async function round(user, random, env, undisturbed) {
  const answers = new Map(READS.map((step) => [step, user.run(step)]))
  const waiting = random.shuffled([...WRITES, ...READS, ...READS])
  const faults = []
  async function lane() {
    for (let step = waiting.pop(); step; step = waiting.pop()) {
      const { status, stdout, stderr } = await user.alongside(step, env)
      const command = `lull ${step.args.join(" ")}`
      if (status !== 0 || stderr.replace(WAITING, "")) faults.push(`${command}: ${status} ${stderr}`)
      else if (stdout !== (answers.get(step) ?? stdout)) faults.push(`${command} gave another answer`)
    }
  }
  try {
    user.run({ args: ["daemon", "start"] }, env)
    await Promise.all(Array.from({ length: LANES }, lane))
  } finally {
    user.run({ args: ["daemon", "stop"] })
  }
  assert.ok(faults.length === 0, faults.join("\n"))
  assertDone(user)
  assertSame(user.outcome(), undisturbed)
}

/** A seed gives the order of the commands. Their timing differs from run to run. */
export async function soak({ seed, size, folder, tell, fail }) {
  const env = { NODE_OPTIONS: `--require ${JSON.stringify(join(folder, "stumble.cjs"))}` }
  const undisturbed = alone(folder)
  let [rounds, failures] = [0, 0]
  for (; rounds < size && failures < MAX_FAILURES; rounds++) {
    const user = newUser(folder)
    try {
      await round(user, seeded(seed + rounds), env, undisturbed)
    } catch (error) {
      failures++
      fail(error.message, `--seed ${seed + rounds} --size 1`)
    }
    rmSync(user.folder, { recursive: true, force: true })
  }
  tell(`${rounds * (WRITES.length + 2 * READS.length)} commands in ${rounds} rounds`)
}
