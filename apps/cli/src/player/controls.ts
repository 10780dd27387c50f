import * as Effect from "effect/Effect"
import * as Queue from "effect/Queue"

export type Control = "pause" | "next" | "leave"

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const
// biome-ignore lint/suspicious/noControlCharactersInRegex: the keys that are not letters begin with Esc.
const ONE_KEY = /\x1b[[O][\d;]*[A-Za-z~]|\x1b[^\x1b]|./gs
const KEYS = new Map<string, Control>([
  [" ", "pause"],
  ["\x1b[C", "next"],
  ["\x1bOC", "next"],
  ["q", "leave"],
  ["Q", "leave"],
  ["\x1b", "leave"],
  ["\x03", "leave"],
])

const controlsIn = (typed: string) => (typed.match(ONE_KEY) ?? []).flatMap((key) => KEYS.get(key) ?? [])

const within = (begin: () => unknown, end: () => unknown) =>
  Effect.acquireRelease(Effect.sync(begin), () => Effect.sync(end))

/** Until the scope ends, a signal or a closed output only asks to leave, so the end can still be recorded. */
export const controlQueue = Effect.gen(function* () {
  const { stdout } = process
  const queue = yield* Queue.unbounded<Control>()
  const leave = () => void queue.unsafeOffer("leave")
  const usual = stdout.listeners("error")
  yield* within(
    () => {
      for (const signal of SIGNALS) process.on(signal, leave)
      stdout.removeAllListeners("error").on("error", leave)
    },
    () => {
      for (const signal of SIGNALS) process.off(signal, leave)
      stdout.off("error", leave)
      for (const listener of usual) stdout.on("error", (error) => listener(error))
    },
  )
  return queue
})

/** Reads single keys until the scope ends. */
export function readKeys(queue: Queue.Queue<Control>) {
  const { stdin } = process
  if (!stdin.isTTY) return Effect.void
  const onKeys = (typed: Buffer) => {
    for (const control of controlsIn(typed.toString())) queue.unsafeOffer(control)
  }
  // These stay on: a terminal that has gone also fails to leave raw mode.
  for (const event of ["error", "end"]) stdin.on(event, () => queue.unsafeOffer("leave"))
  return within(
    () => stdin.setRawMode(true).on("data", onKeys),
    () => stdin.off("data", onKeys).pause().setRawMode(false),
  )
}
