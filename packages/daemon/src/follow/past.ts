import { filingDay, type Settings, sumBy } from "@lull/core/internal"
import { changedFiles, dayFiles, Ledger, onDisk, openStore, readRecords } from "@lull/ledger/internal"
import * as Effect from "effect/Effect"
import { Caller } from "../process/caller.ts"
import { HeavyWork } from "./heavy-work.ts"

/** About 5,000 events, which fold in a few hundredths of a second. */
const SMALL_PAST_BYTES = 1024 * 1024

/**
 * The daemon answers nobody while it folds. This gives a function that has a child update the store until little is
 * left to do, and then opens it.
 */
export const followPast = Effect.gen(function* () {
  const [{ home }, { zone }, heavily] = [yield* Ledger, yield* Caller, yield* HeavyWork]
  let records = readRecords(home)
  /** What was left to do when a child was last asked. If the same is left after it, it can store nothing. */
  let asked: string | undefined

  function look(settings: Settings, now: number) {
    const files = dayFiles(home)
    const unread = changedFiles(files, records).filter(({ day }) => day < filingDay(now))
    const open = () => openStore(home, { settings, now, zone: zone() }, records, files)
    if (sumBy(unread, ({ size }) => size) > SMALL_PAST_BYTES)
      return { open, left: unread.map(({ stamp }) => stamp).join() }
    const store = open()
    return { open: () => store, left: store.unfoldedBytes() > SMALL_PAST_BYTES ? store.key : undefined }
  }

  return (settings: Settings, now: number) =>
    Effect.gen(function* () {
      // A sync or an erasure may outdate the child's work.
      for (;;) {
        const { open, left } = yield* onDisk(home, () => look(settings, now))
        if (left === undefined || left === asked) {
          const store = yield* onDisk(home, open)
          asked = left && store.key
          return store
        }
        asked = left
        yield* heavily({ kind: "fold", settings })
        records = new Map([...records, ...readRecords(home)])
      }
    })
})
