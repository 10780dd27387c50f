import { rehearse } from "../rehearse.js"
import { assertKept, assertSame } from "../user.js"

export const trapAt = (points, random) => ({
  SOAK_KILL_AT: String(random.between(1, points)),
  SOAK_TEAR: String(random.next()),
})

/** A trial kills a command, and perhaps its next tries too. It gives the number of kills that hit. */
export function commandTrial(scenario, folder) {
  const { stages, meanwhile, undisturbed, userIn } = rehearse(scenario, folder)
  return (place, random, tries) => {
    const [user, victim] = [userIn(place), random.pick(stages)]
    let kills = 0
    for (const stage of stages) {
      for (let left = stage === victim ? tries : 0; left > 0; left--) {
        if (user.attempt(stage.step, trapAt(stage.points, random)).signal !== "SIGKILL") break
        kills++
        assertKept(user, stage.staying)
      }
      if (meanwhile) user.run(meanwhile)
      user.finish(stage.step)
    }
    assertSame(user.outcome(), undisturbed)
    return kills
  }
}
