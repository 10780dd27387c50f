import type { DayData, Input } from "@lull/client"
import { reducers } from "@lull/core/internal"
import { dayIn } from "@lull/operations"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import { Loop } from "../loop/loop.ts"
import { operation } from "../process/caller.ts"
import { askChild } from "./children.ts"

/** A few pages may each show a day. */
const MAX_KEPT_DAYS = 4

/** A page asks again every few seconds. So the past is read only when it changes, and today is in memory. */
export function dayReader() {
  const kept = new Map<string, DayData>()
  return (query: Input<"GET /api/day">) =>
    Effect.gen(function* () {
      // Not `fresh`: that tells each page of a new state, at which it would ask again.
      const { state, context, pastStamp, now: foldedAt } = yield* (yield* Loop).latest
      const view = reducers(context).view(state, Math.max(foldedAt, yield* Clock.currentTimeMillis))
      const today = view.calendar.date
      const stillOpen = view.days
        .filter(({ date }) => date < today)
        .map(({ from, turns }) => [from, turns.length])
      const stamp = JSON.stringify([query, pastStamp, today, view.calendar.zone, stillOpen])

      const read = askChild("GET /api/day", query)
      const day = kept.get(stamp) ?? (yield* read)
      kept.set(stamp, day)
      for (const old of [...kept.keys()].slice(0, -MAX_KEPT_DAYS)) kept.delete(old)
      if (day.date !== today) return day

      const live = yield* operation(dayIn, { days: view.days, settings: context.settings, view }, query)
      // After a change of zone, the first part of today may have left the memory.
      return live.from === day.from
        ? { ...live, dates: day.dates, previous: day.previous, next: day.next }
        : yield* read
    })
}
