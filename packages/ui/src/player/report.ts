import { MINUTE_MS, messageOf, SECOND_MS } from "@lull/core/internal"
import type { Script } from "@lull/routines"
import type { Backend } from "../shell/backend.ts"

const RETRY_MS = SECOND_MS
/** A break is noted at the time that it is told. Much later than this, it would mislead the clock. */
const GIVE_UP_MS = 30 * MINUTE_MS

export type Outcome = { readonly kind: "noted" } | { readonly kind: "not noted"; readonly reason: string }

const answers = (call: Backend["call"]) =>
  call("GET /api/routines", undefined).then(
    () => true,
    () => false,
  )

/** Sends again only if the daemon was gone: one that is there has refused. */
async function deliver(call: Backend["call"], send: () => Promise<unknown>, untilMs: number): Promise<void> {
  try {
    await send()
  } catch (error) {
    if (await answers(call)) throw error
    do {
      if (performance.now() > untilMs) throw new Error("The daemon did not come back.")
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS))
    } while (!(await answers(call)))
    await deliver(call, send, untilMs)
  }
}

/** A page that is closing gets no more answers, so nothing may wait for one. */
function answeredOrLeft(request: Promise<void>): Promise<unknown> {
  return new Promise((resolve) => {
    addEventListener("pagehide", resolve)
    request.then(resolve, resolve).then(() => removeEventListener("pagehide", resolve))
  })
}

/**
 * Tells the daemon that a break starts, and gives the way to tell of its end, which works once. It needs
 * no view, so a break is also noted if the daemon comes back after you have left the player.
 */
export function reportBreak(call: Backend["call"], { id, seconds, category }: Script, isResumed: boolean) {
  const tell = (send: () => Promise<unknown>) => deliver(call, send, performance.now() + GIVE_UP_MS)
  let isEndSent = false
  // The end alone is enough for a break to count.
  const start = async () => isEndSent || call("POST /api/break/start", { seconds, routine: id })
  const started = answeredOrLeft(tell(start))
  let outcome: Promise<Outcome> | undefined
  return (playedSeconds: number): Promise<Outcome> => {
    outcome ??= started
      .then(() => {
        isEndSent = true
        return tell(() =>
          call("POST /api/break/finish", {
            seconds: playedSeconds,
            category,
            ...(isResumed && { isResumed }),
          }),
        )
      })
      .then(
        (): Outcome => ({ kind: "noted" }),
        (error): Outcome => ({ kind: "not noted", reason: messageOf(error) }),
      )
    return outcome
  }
}
