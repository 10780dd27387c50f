import { join } from "node:path"
import { isRecord, parseJson } from "@lull/core/internal"
import { decoded, type Line } from "../lines/line.ts"
import { type Skimmed, skimmer } from "../lines/skim.ts"
import type { Recorder } from "./recorder.ts"

export type Env = Readonly<Record<string, string | undefined>>

/** "start over": the line cannot be judged without those before the bookmark. */
export type Verdict = "read" | "broken" | "start over"

/** Takes a transcript's lines in order, and tells its recorder what happened. */
export type Reader = { read(line: Line): Verdict }

const HEAD = {
  type: "text",
  uuid: "text",
  sessionId: "text",
  projectHash: "text",
  timestamp: "time",
  startTime: "time",
  payload: {},
} as const

/** The fields by which a transcript is told from other files. */
export const skimHead = skimmer(HEAD, (head) => Boolean(head.sessionId && head.projectHash && head.startTime))

/** Where an agent keeps its transcripts, and how to read them. */
export type History = {
  readonly folders: (env: Env) => string[]
  /** How the names of its transcripts end. */
  readonly endings: readonly string[]
  /** The time of a record, if the record shows that its file is this agent's. */
  readonly startOf: (head: Skimmed<typeof HEAD>) => number | undefined
  readonly reader: (log: Recorder, path: string) => Reader
}

/** The path inside the home folder, or none if the environment names no home. */
export function inHome(env: Env, ...parts: string[]): string[] {
  const homes = new Set([env.HOME, env.USERPROFILE])
  return [...homes].flatMap((home) => (home ? [join(home, ...parts)] : []))
}

export function wholeRecord(line: Line): Record<string, unknown> | undefined {
  const record = parseJson(decoded(line))
  return isRecord(record) ? record : undefined
}
