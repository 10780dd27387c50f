// All that a status line needs. Nothing here loads Effect.
import { type Glance, glanceReducers, type Pause, pauseAt, REDUCERS_VERSION, type Settings } from "@lull/core"
import { derived } from "../cache.ts"
import { dayFiles } from "../read/day-files.ts"
import { type Cursor, follow } from "../read/follow.ts"
import { systemZone } from "../zone.ts"

export { pathOf } from "../read/paths.ts"
export { lenientSettings } from "../settings/lenient.ts"

type Kept = Cursor<ReturnType<typeof glanceReducers>["initial"]>

/** The present, from the ledger's tail and the cursor that the last call left in the cache. */
export function present(home: string, settings: Settings, now: number) {
  const file = derived<Kept>(home, "glance.json")
  const kept = file.read(String(REDUCERS_VERSION))
  const all = glanceReducers({ settings })
  // With nothing to fold, the zone cannot matter, and asking for it takes longer than all the rest.
  const isEmpty = !kept && dayFiles(home).length === 0
  const zone = isEmpty ? () => "UTC" : systemZone
  const { state, cursor, pauses, context } = follow(home, { settings, now, zone, reducers: () => all }, kept)
  if (cursor && cursor !== kept && !isEmpty) file.write(String(REDUCERS_VERSION), cursor)
  return {
    state: all.evolve(state, { type: "time.passed", at: now }),
    pause: pauseAt(pauses, now, context.machine),
    /** Events that are dated after `now`. */
    ahead: cursor?.waiting.filter(({ at }) => at > now) ?? [],
  }
}

/** What a status line shows of the present. */
export function glance(
  home: string,
  settings: Settings,
  now: number,
): Glance & { readonly pause: Pause | undefined } {
  const { state, pause } = present(home, settings, now)
  return { ...glanceReducers({ settings }).view(state, now), pause }
}
