import { count, duration, MINUTE_MS } from "@lull/core/internal"
import { button, type Child, h, timer } from "../dom.ts"
import type { Card, Cover, Message, Order } from "../messages.ts"
import { qrCode } from "./qr.ts"

export type Controls = {
  readonly isAskingAgain: boolean
  readonly askAgain: (isAsking: boolean) => void
  readonly send: (message: Message) => void
}

const span = (ms: number) => (ms % MINUTE_MS === 0 ? count(ms / MINUTE_MS, "minute") : duration(ms))
const soft = (...words: Child[]) => h("p", { class: "soft" }, ...words)

function costOf({ skipCost, streak, skipsLeft }: Cover): string {
  const costs = [
    skipCost > 0 && count(skipCost, "point"),
    streak > 0 && `your streak of ${streak}`,
    skipsLeft === 1 ? "your last skip today" : `one of the ${skipsLeft} skips left today`,
  ]
  return `Skipping costs ${new Intl.ListFormat("en-GB").format(costs.filter((cost) => cost !== false))}.`
}

function errand(cover: Cover, startWalk: () => void): Child[] {
  const { isDaemonUp, walkLeftMs, phoneUrl, whyWalk, walkMs, ask } = cover
  if (!isDaemonUp)
    return [
      h("h1", {}, "Step outside for a while."),
      soft("lull's daemon cannot be reached, so no photo can be checked. The buttons below still work."),
    ]
  if (walkLeftMs !== null)
    return [
      h("h1", {}, "Enjoy your walk."),
      timer(walkLeftMs, "huge"),
      soft("Using this computer begins the walk anew."),
    ]
  if (whyWalk !== null)
    return [
      h("h1", {}, `Take a walk of ${span(walkMs)}.`),
      soft("No photo can be judged. ", whyWalk),
      button("Start the walk", startWalk, "main"),
    ]
  return [
    h("h1", {}, ask),
    phoneUrl ? qrCode(phoneUrl) : soft("The code for your phone is on its way."),
    soft("Scan this with your phone, go outside, and take the photo."),
  ]
}

export function coverView(cover: Cover, card: Card | null, fault: string | null, controls: Controls) {
  const { lockAt, isTrial, canSnooze, snoozeMs, skipsLeft, leftMs } = cover
  const { isAskingAgain, askAgain, send } = controls
  const leave = (way: Extract<Order, { type: "lock" }>["way"]) => () => send({ type: "lock", way, lockAt })
  const meeting = button("I am in a meeting", () => send({ type: "act", action: "start-meeting" }))
  const usual = isTrial
    ? [button("Leave the trial", leave("leave-trial")), meeting]
    : [
        canSnooze && button(`Snooze ${span(snoozeMs)}`, leave("snooze")),
        skipsLeft > 0 && button(`Skip (${skipsLeft} left today)`, () => askAgain(true)),
        meeting,
      ]
  const again = [
    button("Keep the break", () => askAgain(false), "main"),
    button("Skip anyway", leave("skip")),
  ]
  const news = card?.kind === "news" && `${card.title}. ${card.body}`
  return h(
    "div",
    { class: "sheet" },
    h("p", { class: "eyebrow" }, isTrial ? "lull · a trial of strict mode" : "lull · time to go outside"),
    h("div", { class: "errand" }, ...errand(cover, leave("walk"))),
    h("p", { class: "warn", role: "alert" }, isAskingAgain ? costOf(cover) : (fault ?? news)),
    h("div", { class: "buttons" }, ...(isAskingAgain ? again : usual)),
    h(
      "p",
      { class: "soft small" },
      "Your page is as you left it. This lifts by itself in ",
      timer(leftMs),
      ".",
    ),
  )
}
