import { type LullEvent, localDay, MIN_BREAK_SECONDS, MINUTE_MS, usualSeconds } from "@lull/core/internal"
import type { Caller } from "./caller.ts"
import { loadHistory, type Trial } from "./history.ts"
import { recordingNow } from "./pause.ts"
import { currentSettings } from "./settings.ts"

const NOT_NOTED = "Recording is paused, so nothing was noted. `lull resume` ends the pause."

export function appendNow(caller: Caller, eventAt: (at: number) => LullEvent) {
  if (recordingNow(caller)) throw new Error(NOT_NOTED)
  const at = caller.now()
  caller.append([eventAt(at)])
  return at
}

/** For what still takes place while recording is paused, such as a break. Nothing is kept of it then. */
export function appendUnlessPaused(caller: Caller, eventAt: (at: number) => LullEvent): void {
  if (!recordingNow(caller)) caller.append([eventAt(caller.now())])
}

/** How long a break that starts now should be, and the routines that were played last. */
export function nextBreak(caller: Caller, trial: Trial = {}) {
  const settings = currentSettings(caller, trial.overrides)
  const { breaks } = loadHistory(caller, settings, trial).view
  const isChained = breaks.offer?.isWalk === true
  return { seconds: breaks.offer?.seconds ?? usualSeconds(settings), recent: breaks.recent, isChained }
}

export const startBreak = (
  caller: Caller,
  {
    seconds,
    routine,
  }: {
    readonly seconds: number
    readonly routine?: string | undefined
  },
) => appendUnlessPaused(caller, (at) => ({ type: "break.started", at, seconds, ...(routine && { routine }) }))

/** `seconds` is how long it ran, on the monotonic clock. */
export function finishBreak(
  caller: Caller,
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
  appendUnlessPaused(caller, (at) => ({
    type: "break.finished",
    at,
    seconds,
    ...(category && { category }),
    ...(isResumed && { isResumed }),
  }))
  return { counts: seconds >= MIN_BREAK_SECONDS }
}

function putOff(
  caller: Caller,
  type: "break.snoozed" | "break.skipped",
  by: "snoozeMinutes" | "intervalMinutes",
) {
  const { breaks } = currentSettings(caller)
  return { until: appendNow(caller, (at) => ({ type, at })) + breaks[by] * MINUTE_MS }
}

export const snoozeBreak = (caller: Caller) => putOff(caller, "break.snoozed", "snoozeMinutes")
export const skipBreak = (caller: Caller) => putOff(caller, "break.skipped", "intervalMinutes")

/** Takes a snooze or a skip back. The offer comes again at the next pause. */
export function undoPutOff(caller: Caller) {
  const { canUndo } = loadHistory(caller, currentSettings(caller), {}).view.breaks
  if (canUndo) appendNow(caller, (at) => ({ type: "break.restored", at }))
  return { isUndone: canUndo }
}

/** Do not disturb lasts for the rest of today, and a meeting for `holds.meetingMinutes`. */
export function setHold(caller: Caller, hold: "dnd" | "meeting", isOn: boolean, trial: Trial = {}) {
  if (!isOn) {
    appendNow(caller, (at) => ({ type: "hold.ended", at, hold }))
    return { hold, until: null }
  }
  const { holds } = currentSettings(caller, trial.overrides)
  const endFrom = (at: number) =>
    hold === "dnd" ? localDay(at, caller.zone()).to : at + holds.meetingMinutes * MINUTE_MS
  const startedAt = appendNow(caller, (at) => ({ type: "hold.started", at, hold, until: endFrom(at) }))
  return { hold, until: endFrom(startedAt) }
}
