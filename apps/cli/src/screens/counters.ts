import { COUNTER_NAMES, type Counts } from "@lull/core/internal"
import { dim } from "../terminal/style.ts"
import { number } from "../terminal/words.ts"

/** The counters that are above zero. */
export const counterItems = (counts: Counts): string[] =>
  COUNTER_NAMES.filter(([counter]) => counts[counter] > 0).map(
    ([counter, one, many]) => `${number(counts[counter])} ${dim(counts[counter] === 1 ? one : many)}`,
  )
