import type { CallFor, Chat } from "@lull/core/internal"
import { appendNow } from "./breaks.ts"
import type { Caller } from "./caller.ts"
import { continueChat } from "./continue.ts"

type Wish = {
  readonly callFor?: CallFor | undefined
  /** A chat to keep going until you are back. */
  readonly keep?: Chat | null | undefined
}

/** Nothing ends it but a sign of you. */
export function startWalk(caller: Caller, { callFor, keep }: Wish = {}): number {
  const startedAt = appendNow(caller, (at) => ({
    type: "break.started",
    at,
    isWalk: true,
    ...(callFor && { callFor }),
  }))
  if (keep) continueChat(caller, keep, "breaks", startedAt)
  return startedAt
}
