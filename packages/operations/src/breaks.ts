import { type LullEvent, localDay, MIN_BREAK_SECONDS, MINUTE_MS, usualSeconds } from "@lull/core/internal"
import { loadHistory, type Trial } from "./history.ts"
import type { Host } from "./host.ts"
import { recordingNow } from "./pause.ts"
import { currentSettings } from "./settings.ts"

const NOT_NOTED = "Recording is paused, so nothing was noted. `lull resume` ends the pause."

export function appendNow(host: Host, eventAt: (at: number) => LullEvent) {
  if (recordingNow(host)) throw new Error(NOT_NOTED)
  const at = host.now()
  host.append([eventAt(at)])
  return at
}

/** For what still takes place while recording is paused, such as a break. Nothing is kept of it then. */
export function appendUnlessPaused(host: Host, eventAt: (at: number) => LullEvent): void {
  if (!recordingNow(host)) host.append([eventAt(host.now())])
}

/** How long a break that starts now should be, and the routines that were played last. */
export function nextBreak(host: Host, trial: Trial = {}) {
  const settings = currentSettings(host, trial.overrides)
  const { breaks } = loadHistory(host, settings, trial).view
  const isChained = breaks.offer?.isWalk === true
  return { seconds: breaks.offer?.seconds ?? usualSeconds(settings), recent: breaks.recent, isChained }
}

export const startBreak = (
  host: Host,
  {
    seconds,
    routine,
  }: {
    readonly seconds: number
    readonly routine?: string | undefined
  },
) => appendUnlessPaused(host, (at) => ({ type: "break.started", at, seconds, ...(routine && { routine }) }))

/** `seconds` is how long it ran, on the monotonic clock. */
export function finishBreak(
  host: Host,
  {
    seconds,
    category,
    isResumed,
  }: {
    readonly seconds: number
    readonly category?: string | undefined
    readonly isResumed?: boolean | undefined
  },
) {
  appendUnlessPaused(host, (at) => ({
    type: "break.finished",
    at,
    seconds,
    ...(category && { category }),
    ...(isResumed && { isResumed }),
  }))
  return { counts: seconds >= MIN_BREAK_SECONDS }
}

function putOff(
  host: Host,
  type: "break.snoozed" | "break.skipped",
  by: "snoozeMinutes" | "intervalMinutes",
) {
  const { breaks } = currentSettings(host)
  return { until: appendNow(host, (at) => ({ type, at })) + breaks[by] * MINUTE_MS }
}

export const snoozeBreak = (host: Host) => putOff(host, "break.snoozed", "snoozeMinutes")
export const skipBreak = (host: Host) => putOff(host, "break.skipped", "intervalMinutes")

/** Takes a snooze or a skip back. The offer comes again at the next pause. */
export function undoPutOff(host: Host) {
  const { canUndo } = loadHistory(host, currentSettings(host), {}).view.breaks
  if (canUndo) appendNow(host, (at) => ({ type: "break.restored", at }))
  return { isUndone: canUndo }
}

/** Do not disturb lasts for the rest of today, and a meeting for `holds.meetingMinutes`. */
export function setHold(host: Host, hold: "dnd" | "meeting", isOn: boolean, trial: Trial = {}) {
  if (!isOn) {
    appendNow(host, (at) => ({ type: "hold.ended", at, hold }))
    return { hold, until: null }
  }
  const { holds } = currentSettings(host, trial.overrides)
  const endFrom = (at: number) =>
    hold === "dnd" ? localDay(at, host.zone()).to : at + holds.meetingMinutes * MINUTE_MS
  const startedAt = appendNow(host, (at) => ({ type: "hold.started", at, hold, until: endFrom(at) }))
  return { hold, until: endFrom(startedAt) }
}
