// How each channel last fared, for the doctor and for the next daemon.
import { join } from "node:path"
import { isRecord, parseJson } from "@lull/core/internal"
import { attempt, readText, replaceFile } from "@lull/ledger/internal"
import type { Channel } from "./channel.ts"

export type Health = {
  readonly workedAt?: number | undefined
  /** Why the last try failed, if it did. */
  readonly fault?: string | undefined
  /** The time of the last announcement that was sent, and of the one that has yet to be taken back. */
  readonly sentAt?: number | undefined
  readonly standingAt?: number | undefined
}

const pathOf = (home: string, { name }: Channel) =>
  join(home, "run", `channel-${name.replaceAll(" ", "-")}.json`)

export function healthOf(home: string, channel: Channel): Health {
  const stored = parseJson(attempt(() => readText(pathOf(home, channel))) ?? "")
  const { workedAt, fault, sentAt, standingAt } = isRecord(stored) ? stored : {}
  const time = (value: unknown) => (typeof value === "number" ? value : undefined)
  return {
    workedAt: time(workedAt),
    fault: typeof fault === "string" ? fault : undefined,
    sentAt: time(sentAt),
    standingAt: time(standingAt),
  }
}

export function noteHealth(home: string, channel: Channel, news: Health): void {
  attempt(() => replaceFile(pathOf(home, channel), JSON.stringify({ ...healthOf(home, channel), ...news })))
}
