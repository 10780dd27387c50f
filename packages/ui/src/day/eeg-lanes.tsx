import {
  BANDS,
  type Band,
  type EegMinute,
  lengthOf,
  MINUTE_MS,
  percent,
  type Span,
  timeOfDay,
} from "@lull/core/internal"
import { useState } from "preact/hooks"
import { capitalised } from "../shell/words.ts"

/** A lane spans a power of ten at least, so that a steady band looks steady. */
const MIN_DECADES = 1
/** The share of a lane that its lowest bar fills, so that a low value is no gap. */
const FLOOR = 0.15

type Props = {
  readonly minutes: readonly EegMinute[]
  readonly hours: Span
  readonly zone: string
  readonly onLook: (details: string) => void
}

type Bar = { readonly at: number; readonly height: number }

function barsOf(minutes: readonly EegMinute[], band: Band): Bar[] {
  const logs = minutes.flatMap(({ at, bands }) =>
    bands && bands[band] > 0 ? { at, log: Math.log10(bands[band]) } : [],
  )
  const all = logs.map(({ log }) => log)
  const [low, high] = [Math.min(...all), Math.max(...all)]
  const decades = Math.max(MIN_DECADES, high - low)
  return logs.map(({ at, log }) => ({
    at,
    height: FLOOR + (1 - FLOOR) * (0.5 + (log - (low + high) / 2) / decades),
  }))
}

function detailsOf({ at, bands, fit, focus }: EegMinute, zone: string): string {
  const powers = bands && BANDS.map((band) => `${band} ${Number(bands[band].toPrecision(3))}`).join(", ")
  const figures = powers ? `${powers} µV², fit ${percent(fit)}` : "no good signal"
  return `${timeOfDay(at, zone)}: ${figures}${focus === null ? "" : `, EEG focus ${focus}`}`
}

function Lane({
  name,
  kind,
  bars,
  hours,
}: {
  name: string
  kind: string
  bars: readonly Bar[]
  hours: Span
}) {
  const outline = bars.map(
    ({ at, height }) => `M${(at - hours.from) / MINUTE_MS} 1v-${height.toFixed(3)}h1V1z`,
  )
  return (
    <div class="lane">
      <h3>{name}</h3>
      <svg
        class="track"
        viewBox={`0 0 ${lengthOf(hours) / MINUTE_MS} 1`}
        preserveAspectRatio="none"
        aria-hidden="true"
      >
        <path class={kind} d={outline.join("")} />
      </svg>
    </div>
  )
}

/** A bar for each minute that has a value. An unseen slider reads them out by key. */
export function EegLanes({ minutes, hours, zone, onLook }: Props) {
  const [chosen, choose] = useState(0)
  const detailsAt = (index: number) => {
    const minute = minutes[index]
    return minute ? detailsOf(minute, zone) : "No EEG at this time"
  }
  function point({ target, clientX }: PointerEvent) {
    const box = target instanceof Element && target.closest("svg")?.getBoundingClientRect()
    if (!box) return
    const time = hours.from + ((clientX - box.left) / box.width) * lengthOf(hours)
    onLook(detailsAt(minutes.findIndex(({ at }) => at <= time && time < at + MINUTE_MS)))
  }
  const fits = minutes.map(({ at, fit }) => ({ at, height: FLOOR + (1 - FLOOR) * fit }))
  return (
    <div class="eeg-lanes" onPointerMove={point}>
      <input
        type="range"
        class="unseen"
        aria-label="EEG by the minute"
        aria-valuetext={detailsAt(chosen)}
        max={minutes.length - 1}
        value={chosen}
        onFocus={() => onLook(detailsAt(chosen))}
        onInput={({ currentTarget: { valueAsNumber } }) => {
          choose(valueAsNumber)
          onLook(detailsAt(valueAsNumber))
        }}
      />
      {BANDS.map((band) => (
        <Lane key={band} name={capitalised(band)} kind="band" bars={barsOf(minutes, band)} hours={hours} />
      ))}
      <Lane name="Fit" kind="fit" bars={fits} hours={hours} />
    </div>
  )
}
