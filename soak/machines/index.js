import { realpathSync, rmSync } from "node:fs"
import { join } from "node:path"
import { seeded } from "@lull/core/internal/testing"
import { makeRepositories } from "./desk.js"
import { live } from "./life.js"

/** Each run has a seed of its own, so that one can be run again alone. */
export async function soak({ seed, size, folder, tell, fail }) {
  const [base, sum] = [realpathSync.native(folder), { kept: 0, out: 0, either: 0 }]
  const repositories = makeRepositories(join(base, "repositories"))
  for (let own = seed; own < seed + size; own++) {
    const [place, told] = [join(base, `run-${own}`), []]
    try {
      const turns = await live(seeded(own).next, place, repositories, told)
      for (const fate of Object.keys(sum)) sum[fate] += turns[fate]
    } catch (error) {
      fail([error.message, ...(size === 1 ? told : [])].join("\n  "), `--seed ${own} --size 1`)
    }
    rmSync(place, { recursive: true, force: true })
  }
  tell(
    `${size} runs, with ${sum.kept} turns that must stay, ${sum.out} that must not, and ${sum.either} that may`,
  )
}
