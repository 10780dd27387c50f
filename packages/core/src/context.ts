import type { Settings } from "./settings/settings.ts"

/** What reducers are made from. */
export type Context = {
  readonly settings: Settings
  /** The zone in force before the first `zone.changed`. */
  readonly zone: string
  /** The machine whose `zone.changed` events count. Left out, all of them do. */
  readonly machine?: string | undefined
}
