import { setTimeout as sleep } from "node:timers/promises"
import { MINUTE_MS, SECOND_MS } from "@lull/core/internal"
import { awaited, NotifyFailed } from "@lull/system"
import type { Caller } from "../caller.ts"
import { currentSettings } from "../settings.ts"
import type { Channel } from "./channel.ts"
import { desktop } from "./desktop.ts"
import { noteHealth } from "./health.ts"
import { channelsIn } from "./list.ts"
import { plainMessage } from "./message.ts"

const TEST = {
  title: "lull can reach you",
  body: "A call back will come this way.",
  buttons: [],
  timeoutMs: MINUTE_MS,
}
/** A notification that has not failed by now is showing. */
const SHOWING_MS = 700
const READING_MS = 5 * SECOND_MS

/** Every channel that can call you, and how it stands. */
export function currentChannels(caller: Caller) {
  const settings = currentSettings(caller)
  const calling = channelsIn(caller).filter(({ show }) => show)
  return Promise.all(
    calling.map(async (channel) => ({ channel, ...(await awaited(channel.readiness(settings))) })),
  )
}

/** Sends a test. At the desk it shows until `meanwhile` is done. Only the user can say whether it arrived. */
export async function tryChannel<Value>(caller: Caller, channel: Channel, meanwhile: () => Promise<Value>) {
  const [{ home }, now, settings, end] = [
    caller,
    caller.now(),
    currentSettings(caller),
    new AbortController(),
  ]
  const message = plainMessage("test", now, { ...TEST, sound: settings.notices.sound })
  const sent = channel.show && awaited(channel.show(message, settings), end.signal)
  try {
    const isShowing =
      typeof channel.takes === "string" ? [] : [sleep(SHOWING_MS, undefined, { signal: end.signal })]
    await Promise.race([sent, ...isShowing]).catch((error) => {
      if (error instanceof NotifyFailed) noteHealth(home, channel, { fault: error.reason })
      throw error
    })
    noteHealth(home, channel, { workedAt: now, fault: undefined })
    return await meanwhile()
  } finally {
    end.abort()
    await sent?.catch(() => {})
  }
}

/** Shows a test on the desktop for long enough to read it. Gives why it could not, or null. */
export async function tryDesktop(caller: Caller): Promise<string | null> {
  const channel = desktop(caller)
  const { state, detail, mend } = await awaited(channel.readiness(currentSettings(caller)))
  if (state === "absent" || state === "off") return mend ? `${detail}: ${mend}` : detail
  return tryChannel(caller, channel, () => sleep(READING_MS, null, { signal: caller.signal })).catch(
    (error) => {
      if (error instanceof NotifyFailed) return error.reason
      throw error
    },
  )
}
