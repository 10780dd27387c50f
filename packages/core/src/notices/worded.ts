import type { Notice } from "./notice.ts"

/** An offer has the first three, and a question the next four. Only an editor shows `chat`. */
export type ButtonId = "start" | "snooze" | "skip" | "answer" | "later" | "not-today" | "stop-asking" | "chat"

/** A notice as every surface gets it. */
export type WordedNotice = Notice & {
  readonly title: string
  readonly body: string
  /** The body without the command to type, which is of no use beside a button. */
  readonly shortBody: string
  readonly buttons: readonly { readonly id: ButtonId; readonly label: string }[]
  readonly sound: boolean
}
