import { bar, padEnd, shorten } from "./layout.ts"

/** Work that ends sooner than this shows no bar at all. */
const QUIET_MS = 250
const FRAME_MS = 80
const BAR_CELLS = 24

/** A bar on stderr that takes itself away when it is full. */
export function progressBar(label: string): (doneBytes: number, totalBytes: number) => void {
  let dueAt: number | undefined
  let isDrawn = false
  return (doneBytes, totalBytes) => {
    if (!process.stderr.isTTY) return
    dueAt ??= performance.now() + QUIET_MS
    if (doneBytes >= totalBytes) {
      if (isDrawn) process.stderr.write("\r\x1b[K")
      isDrawn = false
    } else if (performance.now() >= dueAt) {
      const [done, total] = [doneBytes, totalBytes].map((bytes) => Math.round(bytes / 1e6))
      const line = `${label} ▕${padEnd(bar(doneBytes / totalBytes, BAR_CELLS), BAR_CELLS)}▏ ${done} of ${total} MB`
      process.stderr.write(`\r${shorten(line, (process.stderr.columns || 80) - 1)}\x1b[K`)
      isDrawn = true
      dueAt = performance.now() + FRAME_MS
    }
  }
}
