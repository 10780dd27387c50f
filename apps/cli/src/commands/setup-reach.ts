// The set-up's last steps: a key in tmux, and a test of each way to reach you until one arrives.

import { setTimeout as sleep } from "node:timers/promises"
import { SECOND_MS } from "@lull/core/internal"
import { attempt } from "@lull/ledger/internal"
import {
  bindTmuxKey,
  type Caller,
  type Channel,
  changeSetting,
  currentChannels,
  currentTmuxKey,
  faultOf,
  TMUX_KEYS,
  tryChannel,
} from "@lull/operations"
import { ownBundles } from "../bundles.ts"
import type { Questioner } from "../terminal/ask.ts"
import { writeErr } from "../terminal/output.ts"
import { connectPhone } from "./phone.ts"
import type { Step } from "./setup-offer.ts"
import { tried } from "./setup-system.ts"

/** With nobody to ask, a test shows for long enough to read. */
const UNASKED_MS = 3 * SECOND_MS

const SOUND = "Play a sound with a call back, so that you hear it across the room?"

const KEYS = `prefix + ${TMUX_KEYS.next} to go to the chat that needs you, and prefix + ${TMUX_KEYS.walk} to start a walk`

const tmuxKey: Step = (caller) => {
  const key = attempt(() => currentTmuxKey(caller))
  if (!key?.isOnOffer) return {}
  return {
    question: `In tmux, bind ${KEYS} (${key.path})?`,
    apply: () =>
      tried(
        caller,
        "tmux",
        () => bindTmuxKey(caller, { bundles: ownBundles() }),
        () => [`Bound ${KEYS}.`],
      ),
  }
}

/** Whether it arrived, or undefined if nobody says. */
const test = (caller: Caller, channel: Channel, asker: Questioner | undefined) =>
  tryChannel(caller, channel, async () => {
    const answer = await asker?.confirm(`Sent a test to your ${channel.name}. Did it arrive?`)
    if (answer === undefined && typeof channel.takes !== "string") await sleep(UNASKED_MS)
    // Calls would go on going there, unseen.
    if (answer === false && channel.name === "desktop") {
      await changeSetting(caller, { key: "notices.desktop", value: false })
      writeErr("lull will not use it. `lull config set notices.desktop true` turns it on again.\n")
    }
    if (answer && channel.name === "desktop" && (await asker?.confirm(SOUND)))
      await changeSetting(caller, { key: "notices.sound", value: true })
    return answer
  })

async function tryEach(caller: Caller, asker: Questioner | undefined) {
  const channels = (await currentChannels(caller)).filter(
    ({ state }) => state === "ready" || state === "doubtful",
  )
  const faults: string[] = []
  for (const { channel } of channels) {
    try {
      const answer = await test(caller, channel, asker)
      if (answer !== false) return { isSent: true, channel: channel.name, hasArrived: answer ?? null }
    } catch (error) {
      faults.push(faultOf(caller, error))
    }
  }
  const hasPhone = channels.some(({ channel }) => channel.takes === "pushes")
  const question = "Nothing has reached you. Try your phone, through the public server ntfy.sh?"
  if (!hasPhone && (await asker?.confirm(question))) {
    const { hasArrived } = await connectPhone(caller, {}, asker)
    if (hasArrived !== false) return { isSent: true, channel: "phone", hasArrived }
  }
  throw new Error([...faults, "Nothing can reach you yet. `lull phone` sets up your phone."].join(" "))
}

const notice: Step = (caller) => ({
  converse: (asker) =>
    tried(
      caller,
      "notice",
      () => tryEach(caller, asker),
      ({ channel, hasArrived }) => [
        hasArrived
          ? `lull will call you back by your ${channel}.`
          : `Sent a test notification to your ${channel}.`,
      ],
    ),
})

export const REACH_STEPS: readonly Step[] = [tmuxKey, notice]
