import { SECOND_MS } from "@lull/core/internal"

const TYPING_MS = 2 * SECOND_MS
const POINTING_MS = 15 * SECOND_MS

/** The first at once, and then at most one in each period. With `tellsLast`, the end of a burst is told too. */
function sparingly(periodMs: number, tellsLast: boolean, tell: () => void) {
  let phase: "free" | "waiting" | "owing" = "free"
  function fire() {
    phase = "waiting"
    tell()
    setTimeout(() => {
      if (phase === "owing") fire()
      else phase = "free"
    }, periodMs)
  }
  return (event: Event) => {
    if (!event.isTrusted) return
    if (phase === "free") fire()
    else if (tellsLast) phase = "owing"
  }
}

/** Tells that you typed or pointed, and never what or where. */
export function watchSigns(report: (presence: "active" | "typing") => void) {
  const options = { capture: true, passive: true }
  const typed = sparingly(TYPING_MS, true, () => report("typing"))
  const pointed = sparingly(POINTING_MS, false, () => report("active"))
  for (const type of ["keydown", "beforeinput"]) addEventListener(type, typed, options)
  for (const type of ["pointerdown", "wheel"]) addEventListener(type, pointed, options)
}
