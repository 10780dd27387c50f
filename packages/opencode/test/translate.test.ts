import { expect, it } from "vitest"
import { newChat } from "../src/chat.ts"
import { translate } from "../src/translate.ts"

it.each([
  ["stop", "done"],
  ["length", "done"],
  ["tool-calls", "interrupted"],
  ["unknown", "interrupted"],
])("takes a turn that goes idle after a finish of %s as %s", (finish, outcome) => {
  const chat = newChat("chat", { id: "prompt", at: 0, by: "human", voice: {} })
  const hear = (type, fields) => translate(chat, "chat", type, fields, 1)
  hear("session.status", { status: { type: "busy" } })
  hear("message.updated", { info: { role: "assistant", finish, time: { created: 1 } } })
  expect(hear("session.status", { status: { type: "idle" } })).toMatchObject([
    { type: "turn.ended", outcome },
  ])
})
