// For callers without a type checker, whose mistakes would otherwise fail far from their cause.

export function checkArguments(events: unknown, options: { readonly now?: unknown } | undefined): void {
  if (!Array.isArray(events)) throw new TypeError("Give a list of events, such as parseLedger(text).events.")
  if (events.some((event) => !Number.isFinite(event?.at)))
    throw new TypeError("Give each event its `at` in epoch milliseconds, such as Date.parse(text).")
  if (!Number.isFinite(options?.now))
    throw new TypeError("Give `now` in epoch milliseconds, such as { now: Date.now() }.")
}

export function checkFolded({ days }: { readonly days: unknown }): void {
  if (!Array.isArray(days)) throw new TypeError("Give the result of fold(events, { now }).")
}
