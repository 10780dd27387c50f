import { shorten } from "./layout.ts"
import { columns, print } from "./output.ts"
import { safeScreen } from "./text.ts"

const ENTER = "\x1b[?1049h\x1b[?25l"
const LEAVE = "\x1b[?25h\x1b[?1049l"
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const

/** Runs work that waits on `signal`, until the user presses Ctrl-C or the terminal goes away. */
export async function untilInterrupted<Value>(work: (signal: AbortSignal) => Promise<Value>) {
  const interruption = new AbortController()
  const stop = () => interruption.abort()
  for (const signal of SIGNALS) process.once(signal, stop)
  try {
    return await work(interruption.signal)
  } catch (error) {
    if (!interruption.signal.aborted) throw error
    return undefined
  } finally {
    for (const signal of SIGNALS) process.off(signal, stop)
  }
}

function redraw(lines: readonly string[]) {
  const fitting = lines
    .slice(0, process.stdout.rows || undefined)
    .map((line) => shorten(safeScreen(line), columns()))
  process.stdout.write(`\x1b[H${fitting.join("\x1b[K\r\n")}\x1b[J`)
}

export type Draw = (lines: readonly string[]) => void

/** Lends a screen to draw on again and again. Into a pipe, each new picture is printed. */
export async function onLiveScreen<Value>(work: (draw: Draw) => Promise<Value>): Promise<Value> {
  if (!process.stdout.isTTY) {
    let last = ""
    return work((lines) => {
      if (lines.join("\n") !== last) print(lines)
      last = lines.join("\n")
    })
  }
  process.stdout.write(ENTER)
  try {
    return await work(redraw)
  } finally {
    process.stdout.write(LEAVE)
  }
}
