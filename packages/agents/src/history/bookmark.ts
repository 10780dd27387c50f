import { isRecord } from "@lull/core/internal"

/** All that a reader carries from one turn to the next. It is stored, so it holds no content. */
export type Context = {
  session: string
  project: string
  folder: string | null
  isHeadless: boolean
  /** When the last turn ended. */
  endedAt: number
  /** The latest time of any record, and a hash of the last answered prompt's id. */
  latestAt: number
  lastPrompt: string
}

/**
 * Where to go on reading: the line that opened the last turn. That turn is read again, so nothing that is
 * half done needs storing, and if the line no longer opens it, the file was replaced.
 */
export type Bookmark = Readonly<Context> & { readonly offset: number; readonly turn: string }

export const NO_CONTEXT: Readonly<Context> = {
  session: "",
  project: "",
  folder: null,
  isHeadless: false,
  endedAt: 0,
  latestAt: 0,
  lastPrompt: "",
}

export const isCount = (value: unknown): value is number => Number.isSafeInteger(value) && Number(value) >= 0

/** These go into events, which have a limit of size. */
const isId = (value: unknown) => typeof value === "string" && /^[ -~]{0,200}$/.test(value)

export const isBookmark = (value: unknown): value is Bookmark =>
  isRecord(value) &&
  isCount(value.offset) &&
  isCount(value.endedAt) &&
  isCount(value.latestAt) &&
  typeof value.turn === "string" &&
  isId(value.session) &&
  isId(value.project) &&
  typeof value.lastPrompt === "string" &&
  typeof value.isHeadless === "boolean" &&
  (value.folder === null || isId(value.folder))
