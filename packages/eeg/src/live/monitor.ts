import { type EventOf, SECOND_MS } from "@lull/core/internal"
import { createAnalyser, type Epoch } from "../analyser.ts"
import { frontalChannels, measurementOf } from "../frontal.ts"
import type { Quality, QualityRules } from "../quality.ts"
import type { Layout, Piece } from "../signal.ts"

/** Epochs may be this many ahead of the clock, since samples come in bursts. */
const BURST_EPOCHS = 2
/** A fit is out of date after this many epochs' time. */
const STALE_EPOCHS = 3
/** A file's reasons may differ from row to row. */
const MAX_REASONS = 20

export type Monitoring = {
  readonly rules: QualityRules
  /** The frontal channels, where their names do not tell. */
  readonly frontal: readonly string[]
  readonly onMeasured: (event: EventOf<"eeg.measured">) => void
  readonly clock?: () => number
}

/** Takes a live source's pieces, gives out what the ledger keeps, and knows how the source is doing. */
export function createMonitor({
  rules,
  frontal: chosen,
  onMeasured,
  clock = () => performance.now(),
}: Monitoring) {
  const analyser = createAnalyser(rules)
  const skips = new Map<string, number>()
  let layout: Layout | undefined
  let frontal: readonly string[] = []
  let fits: readonly Quality[] = []
  let dropped: string | null = null
  let [epochs, gaps, freshUntil, coveredUntil] = [0, 0, -Infinity, -Infinity]

  function skip(why: string) {
    const reason = skips.has(why) || skips.size < MAX_REASONS ? why : "other input"
    skips.set(reason, (skips.get(reason) ?? 0) + 1)
  }

  function take(epoch: Epoch) {
    const [now, epochMs] = [clock(), epoch.seconds * SECOND_MS]
    const until = Math.max(coveredUntil, now - BURST_EPOCHS * epochMs) + epochMs
    if (until > now + 1) return skip("an epoch that came faster than time passes")
    coveredUntil = until
    freshUntil = now + STALE_EPOCHS * epochMs
    fits = epoch.channels.map(({ quality }) => quality)
    epochs++
    if (frontal.length > 0) onMeasured(measurementOf(epoch, frontal, Date.now()))
  }

  const lacksFrontal = () =>
    layout && frontal.length === 0
      ? "No channel is known to be frontal, so nothing is recorded. Name them with --channels."
      : null

  return {
    emit(piece: Piece) {
      if (piece.kind === "skipped") return skip(piece.why)
      if (piece.kind === "gap") gaps++
      if (piece.kind === "layout") {
        layout = piece.layout
        frontal = frontalChannels(layout.channels, chosen)
        fits = []
      }
      dropped = null
      analyser.push(piece).forEach(take)
    },
    onDrop(why: string) {
      dropped = why
      freshUntil = -Infinity
    },
    status() {
      const isStreaming = clock() < freshUntil
      const electrodes = (layout?.channels ?? []).map((name, index) => ({
        name,
        isFrontal: frontal.includes(name),
        fit: (isStreaming && fits[index]) || null,
      }))
      const [fault, sampleRate] = [dropped ?? lacksFrontal(), layout?.sampleRate ?? null]
      return { isStreaming, fault, sampleRate, electrodes, epochs, gaps, skips: Object.fromEntries(skips) }
    },
  }
}

export type Monitor = ReturnType<typeof createMonitor>
