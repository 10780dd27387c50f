import { SECOND_MS } from "@lull/core/internal"
import base from "../base.css"
import { cardView } from "../card.ts"
import { type Child, draw, h, press, sheetOf } from "../dom.ts"
import { ask, type Message, type Reply } from "../messages.ts"
import styles from "./popup.css"
import { statusView } from "./status.ts"

let fault: string | null = null

const pairingView = (isRevoked: boolean) =>
  h(
    "form",
    { class: "card" },
    h("h2", {}, isRevoked ? "This browser was unpaired" : "Pair this browser"),
    h(
      "p",
      { class: "soft" },
      "In a terminal, run ",
      h("code", {}, "lull browser pair"),
      " and enter its code.",
    ),
    h("input", {
      "aria-label": "Pairing code",
      autocomplete: "off",
      spellcheck: "false",
      autofocus: "",
      required: "",
    }),
    h("button", { class: "main" }, "Pair"),
  )

const downView = () =>
  h(
    "section",
    { class: "card" },
    h("h2", { class: "warn" }, "The daemon cannot be reached"),
    h(
      "p",
      { class: "soft" },
      "Browser time is not counted until you run ",
      h("code", {}, "lull daemon start"),
      ".",
    ),
  )

function view({ status, scene: { card } }: Reply): Child[] {
  if (status?.link === "up" && status.state)
    return [h("div", { class: "notice" }, card && cardView(card, send)), ...statusView(status.state, send)]
  // A daemon that has moved to another port can only be found by a new code.
  return status?.link === "down"
    ? [downView(), pairingView(false)]
    : [pairingView(status?.link === "revoked")]
}

async function send(message: Message) {
  const reply = await ask(message)
  if (message.type !== "look") fault = reply.fault
  const main = document.querySelector("main")
  if (main) draw(main, h("h1", {}, "lull"), h("p", { class: "warn", role: "alert" }, fault), ...view(reply))
}

document.adoptedStyleSheets = [sheetOf(base, styles)]
addEventListener("click", ({ target }) => target instanceof Element && press(target))
addEventListener("submit", (event) => {
  event.preventDefault()
  void send({ type: "pair", code: document.querySelector("input")?.value ?? "" })
})
setInterval(() => send({ type: "look" }), SECOND_MS)
void send({ type: "look" })
