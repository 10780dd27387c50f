import { layoutOf, type Opened, unixTime } from "./source.ts"
import { findTable, firstRows, numberIn, requireColumns, samplesIn } from "./table.ts"

export const MUSE_RATE_HZ = 256
const CHANNELS = ["TP9", "AF7", "AF8", "TP10"]
const RANGE = [-1000, 1000] as const

export function openMuseLsl(head: readonly string[]): Opened | undefined {
  const table = findTable(head, (columns) => columns.includes("timestamps") && columns.includes("af7"))
  if (!table) return undefined
  const layout = layoutOf(MUSE_RATE_HZ, CHANNELS, RANGE)
  const indices = requireColumns(table, CHANNELS)
  const time = table.columns.indexOf("timestamps")
  const stampOf = (row: readonly string[]) => numberIn(row[time])
  const secondsOf = (row: readonly string[]) => {
    const stamp = stampOf(row)
    return (unixTime(stamp) ?? stamp * 1000) / 1000
  }
  return {
    format: "muse-lsl",
    layout,
    startAt: unixTime(firstRows(head, table).map(stampOf).find(Number.isFinite) ?? 0),
    hasWaveform: true,
    body: (source) => samplesIn(source, table, { layout, indices, secondsOf }),
  }
}
