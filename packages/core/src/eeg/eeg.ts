import type { ReducerContext } from "../context.ts"
import { type Daily, NO_DAYS, rowsOn, withRows } from "../days/daily.ts"
import type { EventOf } from "../events/event.ts"
import { NONE, type Reducer } from "../reducer.ts"
import type { ReducerSettings } from "../settings/for-reducers.ts"
import { MINUTE_MS, SECOND_MS } from "../time/units.ts"
import type { LocalDay } from "../time/zone.ts"
import { type Bands, bandsOf, meanBands, ratioOf } from "./bands.ts"

/** About a working week. Older minutes fade, since the fit of a headset changes. */
const BASELINE_MINUTES = 2_400
/** The longest window, of 2 s epochs from two headsets at once. */
const MAX_EPOCHS = 300

export const EEG_CAVEAT = "For exploration, not medicine."

type Epoch = { readonly at: number; readonly bands: Bands | null; readonly fit: number }

export type EegReading = {
  /** The mean over the good epochs, or null if there was none. */
  readonly bands: Bands | null
  /** The share of frontal channels and epochs that were good. */
  readonly fit: number
  readonly ratio: number | null
  /** The ratio over your baseline: 1 is your usual. Null until there is a baseline. */
  readonly fatigueIndex: number | null
  /** 0 to 100, and 50 at your baseline. */
  readonly focus: number | null
}

export type EegMinute = EegReading & { readonly at: number; readonly played?: true }

/** The mean logarithm of the minutes' ratios. */
type Baseline = { readonly minutes: number; readonly meanLog: number }

/** A recording that is played says nothing of you now, so it has a baseline of its own. */
type Source = "headset" | "played"

export type Eeg = {
  /** Those of the window, and of the minute that is open. */
  readonly epochs: readonly Epoch[]
  readonly open: { readonly at: number; readonly dayFrom: number } | null
  /** That of the epochs. */
  readonly source: Source
  readonly baselines: Readonly<Record<Source, Baseline>>
  readonly minutes: Daily<EegMinute>
}

export type EegNow = EegReading & { readonly baseline: number | null }

const NO_BASELINE: Baseline = { minutes: 0, meanLog: 0 }

const baselineOf = ({ baselines, source }: Eeg, { eeg }: ReducerSettings) =>
  baselines[source].minutes >= eeg.baselineMinutes ? Math.exp(baselines[source].meanLog) : null

function readingOf(epochs: readonly Epoch[], baseline: number | null): EegReading {
  const bands = meanBands(epochs.flatMap((epoch) => epoch.bands ?? []))
  const ratio = ratioOf(bands)
  const fatigueIndex = ratio === null || baseline === null ? null : ratio / baseline
  const fit = epochs.reduce((sum, epoch) => sum + epoch.fit, 0) / epochs.length
  const focus = fatigueIndex === null ? null : Math.round(100 / (1 + fatigueIndex ** 2))
  return { bands, fit, ratio, fatigueIndex, focus }
}

/** The last window's reading, or null while no EEG comes. */
export function eegNow(state: Eeg, now: number, settings: ReducerSettings): EegNow | null {
  const epochs = state.epochs.filter(({ at }) => now - at < settings.eeg.windowSeconds * SECOND_MS)
  const baseline = baselineOf(state, settings)
  return epochs.length === 0 ? null : { ...readingOf(epochs, baseline), baseline }
}

/** The geometric mean of your own fatigue index over the last minutes that had one. */
export function recentIndex({ minutes }: Eeg, now: number, count: number): number | null {
  const logs = [...(minutes.before?.rows ?? NONE), ...(minutes.latest?.rows ?? NONE)].flatMap(
    ({ at, fatigueIndex, played }) =>
      fatigueIndex !== null && !played && now - at < (count + 1) * MINUTE_MS ? Math.log(fatigueIndex) : [],
  )
  return logs.length === 0 ? null : Math.exp(logs.reduce((sum, each) => sum + each) / logs.length)
}

function minuteClosed(state: Eeg, { at, dayFrom }: NonNullable<Eeg["open"]>, settings: ReducerSettings): Eeg {
  const epochs = state.epochs.filter((epoch) => epoch.at >= at)
  const { source, baselines } = state
  const reading = readingOf(epochs, baselineOf(state, settings))
  const row: EegMinute = { at, ...reading, ...(source === "played" && { played: true }) }
  const day = { from: dayFrom }
  const minutes = withRows(state.minutes, day, [...rowsOn(state.minutes, day), row])
  if (row.ratio === null) return { ...state, open: null, minutes }
  const before = baselines[source]
  const count = Math.min(before.minutes + 1, BASELINE_MINUTES)
  const meanLog = before.meanLog + (Math.log(row.ratio) - before.meanLog) / count
  return { ...state, open: null, minutes, baselines: { ...baselines, [source]: { minutes: count, meanLog } } }
}

/** Frontal band powers against your own baseline. */
export function eeg({
  settings,
}: Pick<ReducerContext, "settings">): Reducer<Eeg, EegNow | null, { readonly calendar: LocalDay }> {
  const keptMs = Math.max(MINUTE_MS, settings.eeg.windowSeconds * SECOND_MS)

  function measured(state: Eeg, event: EventOf<"eeg.measured">, today: LocalDay): Eeg {
    const { at, good, channels } = event
    const epoch = { at, bands: bandsOf(event), fit: good > 0 ? good / Math.max(good, channels) : 0 }
    const source = event.played ? "played" : "headset"
    const alike = source === state.source ? state.epochs : NONE
    const kept = alike.filter((each) => at - each.at < keptMs).slice(1 - MAX_EPOCHS)
    const open = state.open ?? { at: at - (at % MINUTE_MS), dayFrom: today.from }
    return { epochs: [...kept, epoch], open, source, baselines: state.baselines, minutes: state.minutes }
  }

  return {
    initial: {
      epochs: NONE,
      open: null,
      source: "headset",
      baselines: { headset: NO_BASELINE, played: NO_BASELINE },
      minutes: NO_DAYS,
    },
    evolve(before, event, { calendar }) {
      const { open } = before
      const isOver = open !== null && (event.at >= open.at + MINUTE_MS || calendar.from !== open.dayFrom)
      const state = isOver ? minuteClosed(before, open, settings) : before
      return event.type === "eeg.measured" ? measured(state, event, calendar) : state
    },
    view: (state, now) => eegNow(state, now, settings),
  }
}
