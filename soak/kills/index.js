import { rmSync } from "node:fs"
import { join } from "node:path"
import { seeded } from "@lull/core/internal/testing"
import { SCENARIOS } from "../scenarios.js"
import { commandTrial } from "./commands.js"
import { daemonTrial } from "./daemon.js"

/** The later kills of a trial fall into the recovery from the earlier ones. */
const KILLS_A_TRIAL = 4
const MAX_MISSES = 20
const MAX_FAILURES = 3
const VICTIMS = [...Object.keys(SCENARIOS), "daemon"]

/** Each trial has a seed of its own, so that one can be run again alone. */
export async function soak({ seed, size, only, folder, tell, fail }) {
  const names = VICTIMS.filter((name) => name === (only ?? name))
  if (names.length === 0) fail(`there is no "${only}" to kill`, `--only ${VICTIMS.join("|")}`)
  const [share, place] = [Math.ceil(size / names.length), join(folder, "trial")]
  for (const name of names) {
    const trial = name === "daemon" ? await daemonTrial(folder) : commandTrial(SCENARIOS[name], folder)
    let [kills, trials, failures, misses] = [0, 0, 0, 0]
    for (; kills < share && failures < MAX_FAILURES; trials++) {
      const tries = Math.min(KILLS_A_TRIAL, share - kills)
      try {
        const hits = await trial(place, seeded(seed + trials), tries)
        kills += hits
        misses = hits > 0 ? 0 : misses + 1
        if (misses >= MAX_MISSES) throw new Error("no kill hits")
      } catch (error) {
        failures++
        fail(`${name}: ${error.message}`, `--only ${name} --seed ${seed + trials} --size ${tries}`)
      }
      rmSync(place, { recursive: true, force: true })
    }
    tell(`${name}: ${kills} kills in ${trials} trials`)
  }
}
