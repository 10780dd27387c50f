const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]

function summary(runs) {
  const times = runs.map(({ ms }) => ms)
  const ms = median(times)
  const spread = (Math.max(...times) - Math.min(...times)) / ms
  return { ms, spread, peakBytes: Math.max(...runs.map(({ peakBytes = 0 }) => peakBytes)) }
}

/**
 * Runs the contenders in turns, and in reverse every other round, so that a busy moment costs them alike.
 * Each returns `{ ms, peakBytes }`, and gets back its median time and its highest peak.
 */
export async function sideBySide(rounds, contenders) {
  const entries = Object.entries(contenders).map(([name, run]) => ({ name, run, runs: [] }))
  for (let round = 0; round < rounds; round++) {
    for (const { run, runs } of round % 2 === 0 ? entries : entries.toReversed()) runs.push(await run())
  }
  return Object.fromEntries(entries.map(({ name, runs }) => [name, summary(runs)]))
}
