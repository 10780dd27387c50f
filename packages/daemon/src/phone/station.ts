import type { PhoneStatus } from "@lull/client/phone"
import { MINUTE_MS, SECOND_MS, type Settings } from "@lull/core/internal"
import { createVerifier, type Judgement } from "@lull/verifier"
import type { Present } from "../follow/follower.ts"
import { listener } from "./listener.ts"
import { phoneRoutes } from "./routes.ts"
import { Ticket } from "./ticket.ts"

const RECHECK_MS = MINUTE_MS
const RECHECK_LOCKED_MS = 10 * SECOND_MS
/** A model can be there and still give no verdict, as on a machine too slow for it. Then the walk opens. */
const MAX_UNCLEAR = 3
const NO_VERDICTS = `The model gave no verdict on ${MAX_UNCLEAR} photos in a row. Try it with: lull verify-image PHOTO`

type Around = {
  readonly home: string
  readonly folder: string
  readonly ollamaHost: string | undefined
  readonly onChange: () => void
  readonly callBackOf: (present: Present) => PhoneStatus["callBack"]
  /** Says whether the verdict lifted the lock. */
  readonly store: (lockAt: number, judgement: Judgement) => Promise<boolean>
}

export type Station = ReturnType<typeof openStation>

const setUpIn = ({ strict, ports, verifier }: Settings) =>
  JSON.stringify([strict.address, ports.phone, verifier])

/** The listener, the model and the lock's ticket, for as long as strict mode is on. */
export function openStation(
  first: Present,
  { home, folder, ollamaHost, onChange, callBackOf, store }: Around,
) {
  let present = first
  let ticket: Ticket | undefined
  /** The one before, whose phone may still be waiting for a call back. */
  let earlier: Ticket | undefined
  let origin: string | undefined
  let fault: string | null = "lull is still looking for the model."
  let checks = Promise.resolve()
  let timer: NodeJS.Timeout | undefined
  let isClosed = false

  const ticketOf = (token: string) => [ticket, earlier].find((each) => each?.matches(token))
  const server = listener(home, folder, phoneRoutes(folder, { ticketOf, statusOf, judge }))

  function verifier() {
    const { model, timeoutSeconds } = present.context.settings.verifier
    return createVerifier({ host: ollamaHost, model, timeoutMs: timeoutSeconds * SECOND_MS })
  }

  function state() {
    const live = ticket?.takesPhotos(Date.now()) ? ticket : undefined
    const message = fault ?? (live && live.unclearInARow >= MAX_UNCLEAR ? NO_VERDICTS : null)
    return {
      judging: { isReady: message === null, model: present.context.settings.verifier.model, message },
      // A browser sends no fragment, so the token is in no request line.
      phoneUrl: live && message === null ? `${origin}/#${live.token}` : null,
    }
  }

  function statusOf({ lock, attempt }: Ticket): PhoneStatus {
    return {
      task: lock.task.ask,
      isTrial: lock.isTrial,
      leftMs: Math.max(0, lock.until - Date.now()),
      attempt,
      fault: state().judging.message,
      callBack: callBackOf(present),
    }
  }

  async function check() {
    if (isClosed) return
    const { strict, ports } = present.context.settings
    const [listening, model] = await Promise.all([
      server.ensure({ address: strict.address, port: ports.phone }),
      verifier().ready(),
    ])
    const before = [origin, fault].join()
    origin = "origin" in listening ? listening.origin : undefined
    fault = "fault" in listening ? listening.fault : model.message
    if ([origin, fault].join() !== before) onChange()
    clearTimeout(timer)
    timer = setTimeout(recheck, ticket ? RECHECK_LOCKED_MS : RECHECK_MS).unref()
  }

  function recheck() {
    checks = checks.then(check).catch(() => {})
  }

  async function judge(own: Ticket, photo: Buffer) {
    const onGate = (gate: string | null) => {
      own.attempt = { state: "judging", gate, reason: "" }
    }
    onGate(null)
    const judgement = await verifier().verify(photo, own.lock.task, { onGate, signal: own.signal })
    if (own.signal.aborted) return
    const { verdict, gate, reason } = judgement
    const hasLifted = await store(own.lock.at, judgement).catch(() => false)
    own.settle(
      verdict === "passed" && !hasLifted
        ? { state: "unclear", gate: null, reason: "The photo passed, but lull could not lift the lock." }
        : { state: verdict, gate, reason },
      Date.now(),
    )
    if (verdict === "unclear") recheck()
    onChange()
  }

  function follow(next: Present) {
    const isSetUpAnew = setUpIn(next.context.settings) !== setUpIn(present.context.settings)
    present = next
    const lock = next.pause ? null : next.view.strict.lock
    if (isSetUpAnew) recheck()
    if (lock?.at === ticket?.lock.at) return
    ticket?.end()
    earlier = ticket ?? earlier
    ticket = lock ? new Ticket(lock) : undefined
    if (ticket) {
      recheck()
      void verifier().warm()
    }
    onChange()
  }

  function close() {
    isClosed = true
    ticket?.end()
    server.close()
    // A check that is under way may yet open the port.
    void checks.then(server.close)
  }

  recheck()
  return { state, follow, close }
}
