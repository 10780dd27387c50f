// node claude-steps.js CLAUDE LULL prints the time of a tool step with lull, with its hooks alone and with neither, and that of `node -e 0`.
import assert from "node:assert/strict"
import { writeFileSync } from "node:fs"
import { join } from "node:path"
import { setTimeout } from "node:timers/promises"
import { setUpClaude } from "../../test/hosts/drivers/claude-setup.ts"
import { anthropic } from "../../test/hosts/model/anthropic.ts"
import { startModel } from "../../test/hosts/model/server.ts"
import { hold, read, say } from "../../test/hosts/model/steps.ts"
import { timeNode, timeProgram } from "./child.js"
import { sideBySide } from "./compare.js"
import { tempDir } from "./temp.js"

const ROUNDS = 20
const STEPS_A_ROUND = 10
/** Lets a round's last hook end and the daemon take it in, so that the next contender does not pay for it. */
const SETTLE_MS = 400

const [claude, lull] = process.argv.slice(2)

/** One long turn. The model holds it between rounds, so that a busy moment costs both sides alike. */
async function startTurn(home) {
  const [project, model] = [tempDir(), await startModel(anthropic)]
  const env = setUpClaude(home, project, model, tempDir)
  const holds = Array.from({ length: ROUNDS + 1 }, hold)
  const readOf = (name) => {
    writeFileSync(join(project, name), "A line.\n")
    return read(join(project, name))
  }
  const stepsOf = (round) => Array.from({ length: STEPS_A_ROUND }, (_, step) => readOf(`${round}-${step}`))
  model.script(holds.flatMap((held, round) => [held, ...(round < ROUNDS ? stepsOf(round) : [say("Done")])]))
  let ended
  const untilHeld = () =>
    Promise.race([holds[0].reached, ended.then(() => assert.fail("The turn stopped early."))])

  return {
    begin() {
      const args = ["--permission-mode", "default", "--add-dir", project, "-p", "Read the files."]
      ended = timeProgram(claude, args, { home, env })
      return untilHeld()
    },
    async round() {
      const startedAt = performance.now()
      holds.shift().release()
      await untilHeld()
      const ms = (performance.now() - startedAt) / STEPS_A_ROUND
      await setTimeout(SETTLE_MS)
      return { ms }
    },
    async end() {
      holds[0].release()
      await ended
      model.stop()
    },
  }
}

const homes = [tempDir(), tempDir()]
const [home] = homes
const turns = await Promise.all([...homes, tempDir()].map(startTurn))
for (const home of homes) await timeNode([lull, "install", "claude"], { home })
await timeNode([lull, "daemon", "start"], { home })
let times
try {
  await Promise.all(turns.map(({ begin }) => begin()))
  const [withDaemon, hooked, bare] = turns.map(({ round }) => round)
  times = await sideBySide(ROUNDS, { withDaemon, hooked, node: () => timeNode(["-e", "0"], { home }), bare })
  await Promise.all(turns.map(({ end }) => end()))
} finally {
  await timeNode([lull, "daemon", "stop"], { home })
}

for (const home of homes) {
  const { stdout } = await timeNode([lull, "export", "events"], { home })
  const steps = JSON.parse(stdout).events.filter(({ action, via }) => action === "read" && via !== "import")
  assert.equal(steps.length, ROUNDS * STEPS_A_ROUND, "The hooks lost steps.")
}
console.log(JSON.stringify(times))
