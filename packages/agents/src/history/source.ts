import { join } from "node:path"
import type { Span, TranscriptEvent } from "@lull/core/internal"
import type { Head } from "./head.ts"

export type Env = Readonly<Record<string, string | undefined>>

/** A file that may be a transcript. Its key stands for its path in the cache. */
export type Found = {
  readonly path: string
  readonly key: string
  readonly sizeBytes: number
  readonly changedAt: number
}

/** How far a source has read a file. */
export type Position = {
  /** The size of the file at that time. */
  readonly sizeBytes: number
  /** An offset, or for a database a time. Broken records before it have been counted. */
  readonly readTo: number
  /** What the reader had in mind there, as `sealBookmark` gives it. */
  readonly sealed?: string | undefined
  /** If the file has not grown by then, its last turn is over. */
  readonly settlesAt?: number | undefined
}

/** Opens a SQLite file read-only. The caller supplies it, since this package holds no native code. */
export type OpenDatabase = (path: string) => {
  prepare(sql: string): { iterate(...values: (string | number)[]): Iterable<unknown> }
  close(): unknown
}

export type Tools = {
  /** The keyed hash of a file's path. */
  readonly fileId: (path: string) => string
  readonly now: number
  readonly openDatabase?: OpenDatabase | undefined
}

/** What a transcript tells of the state of git in its folder. */
export type Checkout = {
  readonly branch?: string | undefined
  readonly commit?: string | undefined
  /** The agent notes neither. */
  readonly isUntold?: boolean
}

/** Where a chat began. If it names no folder, any `label` gives it a project without a name. */
export type Origin = Checkout & {
  readonly folder?: string | undefined
  /** If it is the SHA-256 of a known folder's path, the chat began there. */
  readonly label?: string | undefined
  /** The other folders that it was given. It is left out if any of them is excluded. */
  readonly others?: readonly string[]
  /** The first folder that it works in will name it. Until then it has no project. */
  readonly isToCome?: true
}

/** For an agent that is given a list of folders, and notes nothing of git. */
export const originAmong = ([folder, ...others]: readonly string[]): Origin => ({
  folder,
  others,
  isUntold: true,
})

/** From this time on, the chat works in that folder. */
export type Move = Checkout & { readonly folder: string; readonly from: number }

/** An event of a transcript. */
export type Recorded = TranscriptEvent & {
  /** The first moment of a sum of tokens. It is left out if either of its ends is. */
  begunAt?: number | undefined
  /** The folder of an edit's file. The import takes it off. */
  editedIn?: string | undefined
  /** A prompt that was cut short before any reply is only a turn if hooks began it. */
  readonly isUnanswered?: true
  /** An end that only silence speaks for, or a start whose sender is a guess. Hooks know better. */
  readonly isUnsure?: true
}

/** The part of a session that a transcript tells of. Other transcripts may tell of other parts. */
export type Coverage = Span & {
  readonly session: string
  /** Set in a subagent's own transcript. */
  readonly subagent?: string | undefined
  /** The subagents whose start and end it tells. */
  readonly ran: readonly string[]
  /** The start of a turn that it leaves open. */
  readonly openFrom?: number | undefined
}

/** Some of a file's events, which have no project yet. It is plain data, so that it can cross threads. */
export type Piece = {
  readonly events: readonly Recorded[]
  /** Nothing that earlier pieces told bears on this one. */
  readonly isNewChat?: boolean
  /** It holds for this piece and those that follow. */
  readonly origin?: Origin | undefined
  readonly moves?: readonly Move[]
  /** Given with a chat's last piece. */
  readonly covers?: readonly Coverage[]
  readonly bytesRead: number
  readonly skippedLines: number
  /** Given with a file's last piece. */
  readonly position?: Position
}

/** An agent's past. A source only reads: the import names projects, drops repeats and appends. */
export type TranscriptSource = {
  /** Raise it when the reader is corrected. What it imported earlier is then replaced. */
  readonly version: number
  /** The folders and files in which the agent keeps its transcripts. */
  readonly discover: (env: Env) => string[]
  /** The folders in which it has worked, for an agent that names some only by a hash. */
  readonly knownFolders?: (env: Env) => string[]
  /** How their names end. */
  readonly endings: readonly string[]
  /** For files that are known by their name. It throws for one that cannot be read. */
  readonly owns?: (file: Found, tools: Tools) => boolean
  /** For files that are known by their records: the time of one that is this agent's. */
  readonly startOf?: (head: Head) => number | undefined
  /** A file with such a path ought to be this agent's. If its records do not show it, their shape is unknown. */
  readonly usualPath?: RegExp
  /** Whether a record is one of those that such a file may hold with no chat. */
  readonly isAside?: (head: Head) => boolean
  /** Two of its files may tell of one turn under different ids. The first that is read then counts. */
  readonly mayOverlap?: true
  /** How many of a file's bytes need no second reading. */
  readonly bytesBehind: (file: Found, position: Position) => number
  /** What a file tells after a position, or from its top. */
  readonly read: (file: Found, position: Position | undefined, tools: Tools) => Iterable<Piece>
}

/** The folder that a variable names, or else the usual one in the home folder. */
export const rootsOf = (env: Env, variable: string, ...usual: string[]) => {
  const moved = env[variable]
  return moved ? [moved] : inHome(env, ...usual)
}

/** The path inside the home folder, or none if the environment names no home. */
export function inHome(env: Env, ...parts: string[]): string[] {
  const homes = new Set([env.HOME, env.USERPROFILE])
  return [...homes].flatMap((home) => (home ? [join(home, ...parts)] : []))
}
