import type { DaemonState } from "@lull/client/plain"
import { chatLabel, inMinutes, queueInWords, stateOf, stopwatch, stretchAfter } from "@lull/core/internal"
import type { Link } from "./window.ts"

export type StatusText = {
  /** With the editor's `$(icon)` marks. */
  readonly text: string
  readonly tooltip: string
  readonly isUrgent: boolean
  readonly command: "lull.startBreak" | "lull.next" | "lull.retry" | "lull.resume"
}

/** A name must not turn into an icon in a status item, or into a link in a notification. */
export const inert = (text: string) => text.replace(/\$\(|\]\(/g, (mark) => `${mark[0]}\u200b(`)

/** What the status item shows, `elapsedMs` after the state was heard. */
export function statusText(
  link: Link,
  state: DaemonState | undefined,
  elapsedMs: number,
  showsTimer: boolean,
): StatusText {
  if (link === "gone") {
    const tooltip = "The daemon is down, so no breaks are offered. Recording goes on. Click to start it."
    return { text: "$(debug-disconnect) lull: daemon down", tooltip, isUrgent: false, command: "lull.retry" }
  }
  if (link !== "up" || !state)
    return {
      text: "$(loading~spin) lull",
      tooltip: "Starting the daemon",
      isUrgent: false,
      command: "lull.retry",
    }
  if (state.paused)
    return {
      text: "$(debug-pause) lull: paused",
      tooltip: "Nothing is recorded. Click to resume.",
      isUrgent: false,
      command: "lull.resume",
    }

  const { agents, queue, breaks, why } = state
  const busy = agents.filter((each) => each.state !== "done")
  const [first] = queue
  const [worker] = busy
  const parts = [
    first &&
      `$(bell-dot) ${queueInWords(
        inert(first.place),
        queue.map(({ waitsFor }) => waitsFor),
      )}`,
    !first &&
      worker &&
      showsTimer &&
      `$(watch) ${stopwatch(state.now + elapsedMs - worker.turnStartedAt)}${busy.length > 1 ? ` +${busy.length - 1}` : ""}`,
    `$(coffee) ${breaks.running ? (breaks.running.isWalk ? "on a walk" : "on a break") : breaks.offer || breaks.isReady ? "break ready" : inMinutes(stretchAfter(state, elapsedMs))}`,
    why.isHeld && "$(bell-slash)",
  ]
  const lines = agents.map((each) => `${chatLabel(each)}: ${stateOf(each)}`)
  return {
    text: parts.filter(Boolean).join("  "),
    tooltip: [
      ...lines,
      why.text,
      ...(state.fault ? [`Hooks are not recording: ${state.fault}.`] : []),
      first ? "Click to go to that chat." : "Click to take a break.",
    ].join("\n"),
    isUrgent: first?.state === "blocked",
    command: first ? "lull.next" : "lull.startBreak",
  }
}
