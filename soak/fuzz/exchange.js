import assert from "node:assert/strict"
import { isEvent } from "@lull/core"
import { simulate } from "@lull/core/testing"
import { eventsText, readIncoming, Unreadable } from "../../packages/exchange/src/index.ts"

/** Small and odd, so that pieces end in the middle of every kind of value. */
const PIECE_CHARACTERS = 509

function* piecesOf(text) {
  for (let at = 0; at < text.length; at += PIECE_CHARACTERS) yield text.slice(at, at + PIECE_CHARACTERS)
}

const exported = (sample) => ({
  samples: [sample],
  refusal: Unreadable,
  read(bytes) {
    const incoming = readIncoming(() => piecesOf(bytes.toString()), Date.UTC(2026, 5, 1))
    for (const event of incoming?.events ?? []) assert.ok(isEvent(event), "it gives what is no event")
    return incoming?.skipped === 0 ? undefined : "skipped"
  },
})

const afk = (status, n) => ({
  timestamp: `2026-03-02T09:${n}0:00.000000+00:00`,
  duration: 600,
  data: { status },
})
const bucket = { type: "afkstatus", events: ["not-afk", "afk", "not-afk"].map(afk) }
const events = simulate({ seed: 1, days: 1 }).slice(0, 30)

export const EXCHANGE = {
  activitywatch: exported(JSON.stringify({ buckets: { "aw-watcher-afk": bucket } })),
  "lull-export": exported([...eventsText(events, "desk", () => [{ id: "docs", name: "docs" }])].join("")),
}
