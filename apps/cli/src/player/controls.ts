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

/** While `work` runs, a signal or a closed output only asks to leave, so the end can still be recorded. */
export async function withControls<Value>(work: (controls: Control[]) => Promise<Value>): Promise<Value> {
  const { stdout } = process
  const controls: Control[] = []
  const leave = () => void controls.push("leave")
  const usual = stdout.listeners("error")
  for (const signal of SIGNALS) process.on(signal, leave)
  stdout.removeAllListeners("error").on("error", leave)
  try {
    return await work(controls)
  } finally {
    for (const signal of SIGNALS) process.off(signal, leave)
    stdout.off("error", leave)
    for (const listener of usual) stdout.on("error", (error) => listener(error))
  }
}

/** Reads single keys while `work` runs. */
export async function withKeys<Value>(controls: Control[], work: () => Promise<Value>): Promise<Value> {
  const { stdin } = process
  if (!stdin.isTTY) return work()
  const onKeys = (typed: Buffer) => controls.push(...controlsIn(typed.toString()))
  // These stay on: a terminal that has gone also fails to leave raw mode.
  for (const event of ["error", "end"]) stdin.on(event, () => controls.push("leave"))
  stdin.setRawMode(true).on("data", onKeys)
  try {
    return await work()
  } finally {
    stdin.off("data", onKeys).pause().setRawMode(false)
  }
}
