import { type CalibrationBin, type ForecastCheck, type ForecastView, SECOND_MS } from "@lull/core/internal"
import { table, wrap } from "../terminal/layout.ts"
import { columns } from "../terminal/output.ts"
import { bold, cyan, dim } from "../terminal/style.ts"
import { count, duration, number, percent } from "../terminal/words.ts"

const PLOT_CELLS = 30
/** A wait gives several forecasts, so fewer than this is only a few days' work. */
const FEW_FORECASTS = 1_000

const say = (text: string) => wrap(text, columns())

export function forecastScreen(view: ForecastView | null): string[] {
  if (!view) return say("No agent is working, so there is nothing to forecast.")
  const { chance, seconds, likelyWaitMs, waitsSeen } = view
  const source =
    waitsSeen === 0
      ? "This is a first guess: lull has seen none of your waits yet."
      : `Learnt from ${count(waitsSeen, "wait")}. See how well with: lull forecast --check`
  return [
    ...say(
      `${bold(percent(chance))} chance that no agent needs you in the next ${duration(seconds * SECOND_MS)}.`,
    ),
    ...say(`The likely wait is ${duration(likelyWaitMs)}.`),
    ...say(source).map(dim),
  ]
}

/** A bar for what happened, with a mark where the forecast said that it would end. */
function plot({ forecast, observed }: CalibrationBin): string {
  const cellsOf = (share: number | null) => Math.round((share ?? 0) * PLOT_CELLS)
  const cells = "▆".repeat(cellsOf(observed)).padEnd(PLOT_CELLS)
  const mark = Math.max(0, cellsOf(forecast) - 1)
  return `${cyan(cells.slice(0, mark))}│${cyan(cells.slice(mark + 1))}`
}

function againstPrior(brier: number, priorBrier: number): string {
  const prior = `the first guess (${priorBrier.toFixed(3)})`
  const change = Math.abs(brier - priorBrier) / priorBrier
  if (!Number.isFinite(change) || change < 0.0005) return `beside ${prior}`
  return `${(change * 100).toFixed(1)}% ${brier < priorBrier ? "better" : "worse"} than ${prior}`
}

export function checkScreen(
  { n, calibrationError, brier, priorBrier, bins }: ForecastCheck,
  seconds: number,
): string[] {
  if (calibrationError === null || brier === null || priorBrier === null) {
    return say("No finished waits to check yet. Let an agent work, or read its history with: lull import")
  }
  const rows = table(
    bins.filter((bin) => bin.n > 0),
    [
      { title: "forecast", cell: ({ forecast }) => percent(forecast ?? 0), align: "right" },
      { title: "came true", cell: ({ observed }) => percent(observed ?? 0), align: "right" },
      { title: "times", cell: (bin) => number(bin.n), align: "right", gives: "way" },
      { title: "│ forecast  ▆ came true", cell: plot, gives: "way" },
    ],
    columns(),
  )
  return [
    ...say(`Will the agent work ${seconds} s more? ${count(n, "forecast")}, one every 15 s of every wait.`),
    "",
    ...rows,
    "",
    ...say(`Calibration error ${bold(calibrationError.toFixed(3))}: the mean gap between the two.`),
    ...say(`Brier score ${bold(brier.toFixed(3))}, ${againstPrior(brier, priorBrier)}.`),
    ...(n < FEW_FORECASTS ? say("With so few waits, these figures are mostly chance.").map(dim) : []),
  ]
}
