// What the phone page and the daemon say to each other. Both requests carry the QR code's token as a bearer.

/** GET. Gives a `PhoneStatus`. */
export const PHONE_STATUS = "/status"
/** POST a JPEG. Gives the status at once; the verdict comes in a later one. */
export const PHONE_PHOTO = "/photo"
/** For a token that is spent, over or made up. */
export const DEAD_LINK = 403
/** For a photo that comes while another is being judged. */
export const BUSY = 409

/** The latest photo. `gate` is the question that the model is at, or stopped at. */
export type Attempt = {
  readonly state: "judging" | "passed" | "refused" | "unclear"
  readonly gate: string | null
  readonly reason: string
}

export type PhoneStatus = {
  readonly task: string
  readonly isTrial: boolean
  /** Until the lock ends by itself. */
  readonly leftMs: number
  readonly attempt: Attempt | null
  /** Why no photo can be judged just now, if none can. */
  readonly fault: string | null
  readonly callBack: { readonly at: number; readonly title: string; readonly body: string } | null
}
