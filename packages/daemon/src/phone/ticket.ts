import { randomBytes, timingSafeEqual } from "node:crypto"
import type { Attempt } from "@lull/client/phone"
import { type LockView, MINUTE_MS } from "@lull/core/internal"

const TOKEN_BYTES = 18
/** After a pass you are still outside, where the call back is of most use. */
const AFTER_PASS_MS = 30 * MINUTE_MS

/** What one lock's QR code is good for. */
export class Ticket {
  readonly token = randomBytes(TOKEN_BYTES).toString("base64url")
  readonly lock: LockView
  attempt: Attempt | null = null
  /** From the first byte of a photo to its verdict. */
  isBusy = false
  unclearInARow = 0
  private passedAt: number | undefined
  private readonly ending = new AbortController()
  /** Fires when the lock is over. */
  readonly signal = this.ending.signal

  constructor(lock: LockView) {
    this.lock = lock
  }

  matches(token: string): boolean {
    const [given, own] = [Buffer.from(token), Buffer.from(this.token)]
    return given.length === own.length && timingSafeEqual(given, own)
  }

  takesPhotos = (now: number) => this.passedAt === undefined && !this.signal.aborted && now < this.lock.until

  /** A pass ends the lock before the ticket hears of it, so a busy one still answers. */
  showsStatus = (now: number) =>
    this.passedAt === undefined ? this.isBusy || this.takesPhotos(now) : now < this.passedAt + AFTER_PASS_MS

  settle(attempt: Attempt, now: number) {
    this.attempt = attempt
    this.unclearInARow = attempt.state === "unclear" ? this.unclearInARow + 1 : 0
    if (attempt.state === "passed") this.passedAt = now
  }

  end() {
    this.ending.abort()
  }
}
