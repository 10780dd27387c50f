import { countOf, type ModelCall } from "../history/meter.ts"
import { isCount } from "../lines/time.ts"
import { fieldsOf, textOf } from "../steps/step.ts"

export type Fields = Record<string, unknown>

export type Session = {
  readonly id: string
  /** The session at the top of a subagent's parents, and any other's own id. */
  readonly root: string
  readonly folder: string | undefined
  readonly createdAt: number
  readonly isHeadless: boolean
}

export type Message = {
  readonly id: string
  readonly isPrompt: boolean
  readonly createdAt: number
  readonly completedAt: number | undefined
  readonly changedAt: number
  readonly finish: string | undefined
  readonly error: string | undefined
  readonly isSummary: boolean
  /** A prompt that joined a running turn, where the store says so. */
  readonly steers?: boolean
  /** Whether `opencode run` sent this prompt, where the store says so. */
  readonly isFromRun?: boolean
  readonly used: ModelCall
}

/** OpenCode's history, from its database or from the files of older versions. Broken records are undefined. */
export type Store = {
  /** Throws if it is not one that can be read. */
  check(): void
  /** Those that may have changed since then, oldest first. */
  sessions(since: number): Iterable<Session>
  messages(session: string): (Message | undefined)[]
  parts(message: string): Iterable<Fields | undefined>
  close(): void
}

/** The year 3000. */
const LAST_TIME = 32_503_680_000_000

export const timeOf = (value: unknown) =>
  isCount(value) && value > 0 && value < LAST_TIME ? value : undefined

export function messageFrom(id: unknown, data: unknown, changedAt: unknown): Message | undefined {
  const { role, time, finish, error, summary, modelID, tokens } = fieldsOf(data)
  const { input, output, reasoning, cache } = fieldsOf(tokens)
  const createdAt = timeOf(fieldsOf(time).created)
  if (typeof id !== "string" || createdAt === undefined) return undefined
  return {
    id,
    isPrompt: role === "user",
    createdAt,
    completedAt: timeOf(fieldsOf(time).completed),
    changedAt: timeOf(changedAt) ?? createdAt,
    finish: textOf(finish),
    error: textOf(fieldsOf(error).name),
    isSummary: summary === true,
    used: {
      model: modelID,
      inputTokens: input,
      outputTokens: countOf(output) + countOf(reasoning),
      cacheReadTokens: fieldsOf(cache).read,
      cacheWriteTokens: fieldsOf(cache).write,
    },
  }
}

/** `opencode run` has nobody to ask, and forbids its session to. */
export const forbidsQuestions = (rules: unknown) =>
  Array.isArray(rules) &&
  rules.map(fieldsOf).some(({ permission, action }) => permission === "question" && action === "deny")

/** Version 2 does not mark `opencode run`. Its terminal sends a list of the agents named in a prompt, and `run` none. */
export const isFromRun = ({ files, agents }: Fields) => files !== undefined && agents === undefined

export function rootOf(id: string, parentOf: (id: string) => string | undefined): string {
  const line = new Set([id])
  for (const each of line) line.add(parentOf(each) ?? each)
  return [...line].at(-1) ?? id
}
