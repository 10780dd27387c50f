import type { CallFor, Chat } from "@lull/core/internal"
import { appendNow } from "./breaks.ts"
import { continueChat } from "./continue.ts"
import type { Host } from "./host.ts"

type Wish = {
  readonly callFor?: CallFor | undefined
  /** A chat to keep going until you are back. */
  readonly keep?: Chat | null | undefined
}

/** Nothing ends it but a sign of you. */
export function startWalk(host: Host, { callFor, keep }: Wish = {}): number {
  const startedAt = appendNow(host, (at) => ({
    type: "break.started",
    at,
    isWalk: true,
    ...(callFor && { callFor }),
  }))
  if (keep) continueChat(host, keep, "breaks", startedAt)
  return startedAt
}
