import { randomBytes } from "node:crypto"
import { MINUTE_MS } from "@lull/core/internal"

/** Time to start a browser, or to copy the link into one. */
const CODE_LIFE_MS = 5 * MINUTE_MS
/** A new code pushes the oldest out. */
const MAX_CODES = 8
const CODE_BYTES = 24

/** Codes that each let one page in. */
export function oneTimeCodes() {
  const issuedAt = new Map<string, number>()
  return {
    issue(now: number): string {
      const code = randomBytes(CODE_BYTES).toString("hex")
      issuedAt.set(code, now)
      for (const old of [...issuedAt.keys()].slice(0, -MAX_CODES)) issuedAt.delete(old)
      return code
    },
    redeem(code: string, now: number): boolean {
      const at = issuedAt.get(code)
      issuedAt.delete(code)
      return at !== undefined && Math.abs(now - at) <= CODE_LIFE_MS
    },
  }
}
