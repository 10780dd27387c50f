import { seeded } from "@lull/core/internal/testing"
import { check } from "./invariants.js"
import { live } from "./life.js"

const DAYS_A_LIFE = 25

/** Each life has a seed of its own, so that one can be run again alone. */
export function soak({ seed, size, tell, fail }) {
  const sum = { days: 0, events: 0, offers: 0, restarts: 0, stateBytes: 0 }
  for (let own = seed; sum.days < size; own++) {
    const [random, days] = [seeded(own), Math.min(DAYS_A_LIFE, size - sum.days)]
    sum.days += days
    try {
      const life = live(random, own, days)
      check(life, random)
      sum.events += life.seen.length + life.late.length
      sum.offers += life.offers.length
      sum.restarts += life.restarts
      sum.stateBytes = Math.max(sum.stateBytes, life.stateBytes)
    } catch (error) {
      fail(error.message, `--seed ${own} --size ${days}`)
    }
  }
  const { days, events, offers, restarts, stateBytes } = sum
  tell(
    `${days} days, ${events} events, ${offers} offers, ${restarts} restarts, state up to ${stateBytes} bytes`,
  )
}
