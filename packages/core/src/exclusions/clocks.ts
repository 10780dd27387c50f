import { SECOND_MS } from "../time/units.ts"

/** A hook reads the clock a moment before it reads the lines, and no two machines' clocks quite agree. */
const LEEWAY_MS = 5 * SECOND_MS

export const isAhead = (at: number, now: number) => at > now + LEEWAY_MS

export type Clocks = { readonly machine: string; readonly now: number; readonly uptimeMs: number }
