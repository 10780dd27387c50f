import { MB } from "./child.js"

const COLUMNS = ["what", "figure", "baseline", "ratio", "target", "verdict"]

const verdictOf = (isMet) => (isMet ? "met" : "MISSED")
const megabytes = (bytes) => `${Math.round(bytes / MB)} MB`

function duration({ ms, spread }) {
  const time = ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(2)} s`
  return `${time} ±${Math.round((spread / 2) * 100)}%`
}

/** Two results of `sideBySide`. Without `maxRatio` the row only informs. */
export function timeRow(what, figure, baseline, maxRatio) {
  const ratio = figure.ms / baseline.ms
  return {
    what,
    figure: duration(figure),
    baseline: duration(baseline),
    ratio: ratio.toFixed(2),
    ...(maxRatio && { target: `≤ ${maxRatio}`, verdict: verdictOf(ratio <= maxRatio) }),
  }
}

export const memoryRow = (figure, baseline, limitBytes) => ({
  what: "  peak memory",
  figure: megabytes(figure.peakBytes),
  baseline: megabytes(baseline.peakBytes),
  ratio: (figure.peakBytes / baseline.peakBytes).toFixed(2),
  ...(limitBytes && {
    target: `< ${megabytes(limitBytes)}`,
    verdict: verdictOf(figure.peakBytes < limitBytes),
  }),
})

export const rangeRow = (what, value, digits, { min, max }) => ({
  what,
  figure: value.toFixed(digits),
  target: min === undefined ? `≤ ${max}` : max === undefined ? `≥ ${min}` : `${min} to ${max}`,
  verdict: verdictOf(value >= (min ?? -Infinity) && value <= (max ?? Infinity)),
})

export function table(rows) {
  const lines = [COLUMNS, ...rows.map((row) => COLUMNS.map((column) => row[column] ?? ""))]
  const widths = COLUMNS.map((_, column) => Math.max(...lines.map((cells) => cells[column].length)))
  const pad = (cell, column) => (column === 0 ? cell.padEnd(widths[0]) : cell.padStart(widths[column]))
  return lines.map((cells) => cells.map(pad).join("  ").trimEnd()).join("\n")
}
