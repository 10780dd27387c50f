import fc from "fast-check"
import { describe, expect, it } from "vitest"
import {
  continueConfigOf,
  DAY_MS,
  decideContinue,
  defaultContinueConfig,
  endsOnQuestion,
  fold,
  inOrder,
  presentReducers,
  report,
  withDefaults,
} from "../src/internal.ts"
import { decided } from "../src/testing/decided.ts"
import { act, at, block, lock, minutes, prompt, stop, subagentStart, turn, you } from "./given.ts"

const chat = { agent: "opencode", session: "a" }
const event = (type, minute, fields) => ({ type, at: at(minute), ...chat, ...fields })

/** A plugin that asks at each event and each wake, and an agent that answers each prompt with `reply`. */
function live(given, until, { config, settings, mark = () => "same", reply, ...asking } = {}) {
  const whole = withDefaults(settings ?? {})
  const all = presentReducers({ settings: whole })
  const answer = reply ?? ((now) => [{ ...stop(0, chat), at: now + 20_000 }])
  const made = []
  let [state, queue, wakeAt, standing] = [all.initial, inOrder(given.flat()), Infinity, undefined]
  for (let now = queue[0].at; now < at(until); now = Math.min(wakeAt, queue[0]?.at ?? Infinity)) {
    while (queue[0]?.at <= now) state = all.evolve(state, queue.shift())
    state = all.evolve(state, { type: "time.passed", at: now })
    const question = { ...chat, config: { ...defaultContinueConfig, ...config }, mark: mark(now), ...asking }
    const decision = decideContinue(state, question, now, whole)
    ;({ wakeAt, standing } = decision)
    if (!decision.event) continue
    made.push(decision.event)
    state = JSON.parse(JSON.stringify(all.evolve(state, decision.event)))
    if (decision.event.type === "continue.sent")
      queue = inOrder([...queue, { ...prompt(0, chat), by: "machine", at: now + 1 }, ...answer(now)])
    if (decision.event.type === "continue.aborted")
      queue = inOrder([...queue, { ...stop(0, chat), outcome: "failed", at: now + 1 }])
  }
  const sent = made.filter(({ type }) => type === "continue.sent")
  return { made, sent, standing, sentAt: sent.map((each) => Math.round((each.at - at(0)) / 1000)) }
}

const WEEK = 7 * 24 * 60

describe("continuing", () => {
  it("sends 12 prompts in a week without progress, at an interval that doubles after each five", () => {
    const { sent, made, standing } = live(turn(0, 1, chat), WEEK)
    const waits = sent.slice(1).map((each, n) => Math.floor((each.at - sent[n].at) / minutes(1)))
    expect(sent[0]).toMatchObject({ at: at(1) + 5_000, reason: "idle" })
    expect(waits).toEqual([30, 30, 30, 30, 60, 60, 60, 60, 60, 120, 120])
    expect(standing).toBe("no-progress")
    expect(made.filter((each) => each.standing === "no-progress")).toHaveLength(1)
  })

  it("never answers a question, until you have", () => {
    const asked = [prompt(0, chat), stop(1, { ...chat, asks: true })]
    expect(live(asked, 120)).toMatchObject({ sent: [], standing: "asked" })
    expect(live([asked, turn(30, 31, chat)], 32).sentAt).toEqual([31 * 60 + 5])
  })

  it.each([
    ["Should I drop the old table? Please confirm.", true],
    ["Which one do you prefer?\n\n1. Postgres\n2. SQLite", true],
    ["**Shall I go on?**", true],
    ["要删除旧表吗？", true],
    ["I need your approval before the migration.", true],
    ["Let me know which you want.", true],
    ["Reply yes to drop the old table, or no to keep it.", true],
    ["I will drop the old table once you give the go-ahead.", true],
    ["If you'd like, I can also remove the index.", true],
    ["Should I drop the table? Let me know if you need anything else.", true],
    ["Should I remove anything else?", true],
    ["Done. All 14 tests pass.", false],
    ["All tests pass. Let me know if you need anything else.", false],
    ["Done.\n\nIs there anything else I can help you with?\n", false],
    ["My plan is to drop the table.\n\nLet me know if you want any changes.", true],
    ["I am about to delete these:\n- a\n- b\n\nAnything else?", true],
    ["I changed `a?.b ? c : d` and the route /find?q=1.", false],
    ["```sql\nSELECT * FROM t WHERE id = ?\n```\nThat is the query now.", false],
    [undefined, false],
  ])("takes %j for a question: %s", (words, isOne) => {
    expect(endsOnQuestion(words)).toBe(isOne)
  })

  it("follows what you chose for a chat, whatever the settings say", () => {
    const off = { settings: { continue: { opencode: "off" } } }
    expect(live(turn(0, 1, chat), 2, off).sent).toEqual([])
    expect(live(turn(0, 1, chat), 2, { ...off, choice: { mode: "idle" } }).sentAt).toEqual([65])
  })

  it("stops as soon when each prompt brings an error", () => {
    const reply = (now) => [{ ...stop(0, chat), outcome: "failed", at: now + 500 }]
    expect(live(turn(0, 1, chat), WEEK, { reply }).sent).toHaveLength(12)
  })

  it("ends the wait at a change on disk, or an edit", () => {
    const onDisk = live([turn(0, 1, chat), you(10)], 11, { mark: (now) => String(now >= at(10)) })
    expect(onDisk.sent.map(({ reason }) => reason)).toEqual(["idle", "progress"])
    const edited = live([turn(0, 1, chat), act(1.2, { ...chat, action: "edit" })], 11)
    expect(edited.sentAt).toEqual([65, 90])
  })

  it("sends 100 in 24 hours to an agent that always makes progress", () => {
    const { sent, standing } = live(turn(0, 1, chat), 23 * 60, { mark: String })
    expect([sent.length, standing]).toEqual([100, "daily-cap"])
    expect(live(turn(0, 1, chat), 47 * 60, { mark: String }).sent).toHaveLength(200)
  })

  it("sends nothing after Esc until your next prompt, whatever else comes", () => {
    const given = [
      prompt(0, chat),
      stop(1, { ...chat, outcome: "interrupted" }),
      stop(1.01, chat),
      turn(5, 6, { ...chat, by: "machine" }),
      turn(7, 8, { ...chat, via: "import" }),
    ]
    expect(live(given, WEEK, { mark: String })).toMatchObject({ sent: [], standing: "interrupted" })
    expect(live([...given, turn(10, 11, chat)], 12).sentAt).toEqual([665])
  })

  it.each([
    ["a permission is open", [prompt(0, chat), block(1, chat)]],
    ["a subagent works", [prompt(0, chat), subagentStart(0.5, chat), stop(1, chat)]],
    ["a script began the chat", turn(0, 1, { ...chat, by: "machine" })],
  ])("sends nothing while %s", (_, given) => {
    expect(live(given, 50).sent).toEqual([])
  })

  it("waits until you have stopped typing", () => {
    const typing = [62, 66, 70].map((second) =>
      you(second / 60, { surface: "terminal", instance: "opencode-1" }),
    )
    expect(live([turn(0, 1, chat), typing], 2).sentAt).toEqual([77])
  })

  it("waits longer for a subagent", () => {
    const { sent } = live(turn(0, 1, chat), 3, { config: { subagent_enabled: true } })
    expect(sent).toMatchObject([{ at: at(2), toSubagent: true }])
  })

  it("aborts a silent agent and retries after 30 s, but not one that waits on you", () => {
    const options = { config: { ai_stuck_action: "abort_and_retry" }, outputAt: at(2), obstacle: "no-prompt" }
    expect(live([prompt(0, chat)], 100, options).made.filter(({ standing }) => !standing)).toMatchObject([
      { type: "continue.aborted", at: at(22) },
      { type: "continue.sent", at: at(22.5), reason: "retry" },
    ])
    expect(live([prompt(0, chat), block(2, chat)], 100, options).standing).toBe("armed")
    expect(live([prompt(0, chat), block(2, chat)], 100, options).made).toHaveLength(1)
  })

  it("continues only while you are on a break or away, in that mode", () => {
    const options = { settings: { continue: { opencode: "breaks" } } }
    expect(live(turn(0, 1, chat), 3, options)).toMatchObject({ sent: [], standing: "present" })
    for (const leaving of [{ type: "break.started", at: at(0.5) }, lock(0.5)])
      expect(live([turn(0, 1, chat), leaving], 3, options).sent).toMatchObject([{ reason: "away" }])
  })

  it("passes no cap, in any order of events", () => {
    const kinds = [
      (minute) => prompt(minute, { ...chat, by: "machine" }),
      (minute) => prompt(minute, { ...chat, via: "import" }),
      (minute) => stop(minute, chat),
      (minute) => stop(minute, { ...chat, outcome: "failed" }),
      (minute) => act(minute, chat),
      (minute) => block(minute, chat),
      (minute) => event("session.started", minute),
      (minute) => event("turn.resumed", minute),
      (minute) => ({ type: "zone.changed", at: at(minute), zone: "Asia/Tokyo" }),
      lock,
    ]
    const fromYou = [(minute) => prompt(minute, chat), (minute) => act(minute, { ...chat, action: "edit" })]
    const some = (from) =>
      fc.array(fc.tuple(fc.constantFrom(...from), fc.integer({ min: 2, max: 3_000 })), {
        maxLength: 120,
        size: "max",
      })
    const options = {
      config: { check_interval_minutes: 1, ai_stuck_action: "abort_and_retry" },
      settings: { continue: { maxWithoutProgress: 4, maxADay: 7 } },
      outputAt: 0,
    }
    const run = (noise) =>
      live([turn(0, 1, chat), noise.map(([kind, minute]) => kind(minute))], 4_000, options)
    fc.assert(fc.property(some(kinds), (noise) => run(noise).sent.length === 4))
    fc.assert(
      fc.property(some([...kinds, ...fromYou]), (noise) =>
        run(noise).sent.every((each, n, sent) => n < 7 || each.at - sent[n - 7].at >= DAY_MS),
      ),
    )
  })
})

describe("the call back", () => {
  const before = [
    { type: "surface.attached", at: at(0), surface: "system", instance: "desktop" },
    ...turn(0, 1, chat),
    { type: "break.started", at: at(0.5) },
    event("continue.judged", 1.001, { standing: "counting", dueAt: at(1) + 5_000 }),
  ]
  const calls = (events) => decided(events, at(2)).filter(({ notice }) => notice === "call-back")

  it("does not come for a turn that is continued", () => {
    expect(calls([...before, prompt(1.09, { ...chat, by: "machine" })])).toEqual([])
  })

  it("comes after all if the continue does not", () => {
    expect(calls(before)).toMatchObject([{ at: at(1) + 8_000 }])
  })
})

it("reads a config, and names the key that is wrong", () => {
  expect(continueConfigOf({ debounce_delay_ms: 1, other: 2 })).toEqual({
    config: { ...defaultContinueConfig, debounce_delay_ms: 1 },
  })
  expect(continueConfigOf({ watch_files: "a" }).fault).toContain('"watch_files" must be a list')
  expect(continueConfigOf([]).fault).toContain("one JSON object")
})

describe("a cap in money", () => {
  const settings = { continue: { maxUsdADay: 10 } }
  /** Each turn makes progress, and writes 800,000 tokens. Haiku's cost 4 dollars. */
  const working = (model) => ({
    mark: String,
    reply: (now) => [
      ...(model ? [{ ...event("tokens.used", 0, { model, ...TOKENS }), at: now + 10_000 }] : []),
      { ...stop(0, chat), at: now + 20_000 },
    ],
  })
  const TOKENS = { inputTokens: 0, outputTokens: 800_000, cacheReadTokens: 0, cacheWriteTokens: 0 }
  const yours = [turn(0, 1, chat), event("tokens.used", 0.5, { model: "claude-opus-4-6", ...TOKENS })]

  it("stops once continuing has cost that much, whatever your own turns cost, until a day has passed", () => {
    const options = { settings, ...working("claude-haiku-4-5") }
    const { sent, standing } = live(yours, 600, options)
    expect([sent.length, standing]).toEqual([3, "money-cap"])
    expect(live(yours, 25 * 60, options).sent).toHaveLength(6)
  })

  it.each([
    ["a model with no price", "my-own", 1],
    ["tokens that nobody counts", undefined, 2],
  ])("stops at %s", (_, model, sends) => {
    const { sent, standing } = live(yours, 600, { settings, ...working(model) })
    expect([sent.length, standing]).toEqual([sends, "cost-unknown"])
  })

  it("is not set by default, and the report tells what continuing cost, and what was spent while you were away", () => {
    const { sent } = live(yours, 600, working("claude-haiku-4-5"))
    expect(sent).toHaveLength(100)
    const late = event("tokens.used", 300, { model: "claude-haiku-4-5", ...TOKENS })
    const figures = report(fold([...yours.flat(), sent[0], late], { now: at(600) }))
    const costs = [figures.usage, figures.usageByContinuing, figures.usageWhileAway].map(
      ({ costUsd }) => costUsd,
    )
    expect(costs).toEqual([24, 4, 4])
  })
})
