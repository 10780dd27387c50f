import { messageOf } from "@lull/core/internal"

/** A file or folder that could not be imported. It never stops the rest. */
export type Problem = { readonly path: string; readonly reason: string }

export class ImportFailed extends Error {
  readonly _tag = "ImportFailed"
  declare readonly message: string
  readonly path: string
  readonly reason: string
  constructor({ path, reason }: Problem) {
    super(
      `Cannot import ${path}: ${reason}. Name a folder or file of transcripts, or none to look in the usual places.`,
    )
    this.path = path
    this.reason = reason
  }
}

/** Thrown for a file whose content is at fault, so that trying again is of no use until it changes. */
export class Damaged extends Error {}

export const UNKNOWN_SHAPE = "its records have a shape that this version of lull does not know"

/** Thrown for a file that is an agent's, and of which nothing can be read. */
export class UnknownShape extends Error {
  readonly agent: string
  constructor(agent: string) {
    super(UNKNOWN_SHAPE)
    this.agent = agent
  }
}

const REASONS = new Map<unknown, string>([
  ["ENOENT", "it does not exist"],
  ["ENOTDIR", "it does not exist"],
  ["EACCES", "you have no permission to read it"],
  ["EPERM", "you have no permission to read it"],
  ["ELOOP", "it is a link that leads back to itself"],
])

const codeOf = (error: unknown) => (error instanceof Error && "code" in error ? error.code : undefined)

export const isMissing = (error: unknown) => codeOf(error) === "ENOENT" || codeOf(error) === "ENOTDIR"

/** The unpacker's errors have numbers for codes, and the system's have words. */
export const isDamage = (error: unknown) => error instanceof Damaged || typeof codeOf(error) === "number"

export function problemWith(path: string, error: unknown): Problem {
  const message = messageOf(error)
  const reason = typeof codeOf(error) === "number" ? `it cannot be unpacked (${message})` : message
  return { path, reason: REASONS.get(codeOf(error)) ?? reason }
}
