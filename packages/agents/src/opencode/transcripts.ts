import { readdirSync } from "node:fs"
import { basename, join } from "node:path"
import { MINUTE_MS } from "@lull/core/internal"
import { databaseAt } from "../history/database.ts"
import { type Meter, meterSettlesAt } from "../history/meter.ts"
import { isDatabase } from "../history/places.ts"
import { Recorder } from "../history/recorder.ts"
import {
  type Found,
  inHome,
  type Piece,
  type Position,
  type Tools,
  type TranscriptSource,
} from "../history/source.ts"
import { databaseStore } from "./database.ts"
import { fileStore, isSessionFile } from "./storage.ts"
import type { Message, Store } from "./store.ts"
import { recordSubagent, recordTurn, turnsOf } from "./turns.ts"

/** A row is stamped a little before it can be read. */
const OVERLAP_MS = MINUTE_MS
const PIECE_EVENTS = 2_000

/** Release channels other than the stable one have a database each. */
const isDatabaseOf = (agent: string, path: string) => isDatabase(path) && basename(path).startsWith(agent)

/** Only the folder that they lie in tells Kilo's older files from OpenCode's. */
const isSessionFileOf = (agent: string, path: string) =>
  isSessionFile(path) && /[\\/]kilo[\\/]storage[\\/]/.test(path) === (agent === "kilo")

/** Only these: beside them are snapshots of whole projects. */
function placesIn(agent: string, folder: string): string[] {
  try {
    return readdirSync(folder).flatMap((name) =>
      name === "storage"
        ? join(folder, name, "session")
        : isDatabaseOf(agent, name)
          ? join(folder, name)
          : [],
    )
  } catch {
    // The search then meets the same fault, and tells of it unless the folder is simply not there.
    return [folder]
  }
}

const storeOf = (agent: string, path: string, tools: Tools): Store =>
  isDatabase(path) ? databaseStore(databaseAt(path, tools), agent) : fileStore(path)

/** The turns with a message that has changed since then. Gives back the open sums of tokens that must wait. */
function* changedTurns(agent: string, store: Store, tools: Tools, since: number): Generator<Piece, Meter[]> {
  const waiting: Meter[] = []
  let skippedLines = 0
  function* partsOf({ id, changedAt }: Message) {
    for (const part of store.parts(id)) {
      if (part) yield part
      else if (changedAt >= since) skippedLines++
    }
  }
  for (const session of store.sessions(since)) {
    const log = new Recorder(agent, tools)
    log.begin(session.root, { folder: session.folder, label: session.root, isUntold: true })
    if (session.root !== session.id) log.actAs(session.id)
    const piece = (): Piece => {
      const taken = { ...log.take(), bytesRead: 0, skippedLines }
      skippedLines = 0
      return taken
    }
    const records = store.messages(session.id)
    const messages = records.filter((message) => message !== undefined)
    if (since === 0) skippedLines += records.length - messages.length
    for (const { createdAt, completedAt = createdAt } of messages)
      for (const at of [createdAt, completedAt]) log.reach(at)
    const turns = turnsOf(session, messages, partsOf)
    const changed = turns.findIndex(({ replies }) => replies.some(({ changedAt }) => changedAt >= since))
    for (const [index, turn] of turns.entries()) {
      // The turn before too, which may only now be known to be over.
      if (changed < 0 || index < changed - 1) continue
      log.state.isHeadless = turn.prompt.isFromRun ?? session.isHeadless
      if (session.root === session.id) recordTurn(log, session, turn, index < turns.length - 1, partsOf)
      else recordSubagent(log, session, turn, index === 0, partsOf)
      if (log.events.length >= PIECE_EVENTS) yield piece()
    }
    log.settleTokens(false)
    if (log.state.meter.sums.length > 0) waiting.push(log.state.meter)
    yield { ...piece(), covers: log.covers() }
  }
  return waiting
}

/** A database is rewritten in place, so its size tells only roughly how much is new. */
const bytesBehind = (file: Found, position: Position | undefined) =>
  Math.min(file.sizeBytes, position?.sizeBytes ?? 0)

/** For OpenCode, and for Kilo, which is built on it. */
export const transcriptsOf = (agent: "opencode" | "kilo"): TranscriptSource => ({
  version: 2,
  discover: (env) =>
    (env.XDG_DATA_HOME ? [env.XDG_DATA_HOME] : inHome(env, ".local", "share")).flatMap((data) =>
      placesIn(agent, join(data, agent)),
    ),
  endings: [".json", ".db"],
  owns({ path }, tools) {
    if (!isDatabaseOf(agent, path) && !isSessionFileOf(agent, path)) return false
    const store = storeOf(agent, path, tools)
    try {
      store.check()
    } finally {
      store.close()
    }
    return true
  },
  bytesBehind,
  /** The position's `readTo` is the time of the newest message that was read. */
  *read(file, position, tools) {
    const { path, sizeBytes, changedAt } = file
    const store = storeOf(agent, path, tools)
    let newest = isDatabase(path) ? (position?.readTo ?? 0) : 0
    const since = Math.max(newest - OVERLAP_MS, 0)
    function messages(session: string) {
      const all = store.messages(session)
      for (const message of all) newest = Math.max(newest, message?.changedAt ?? 0)
      return all
    }
    let waiting: Meter[]
    try {
      waiting = yield* changedTurns(agent, { ...store, messages }, tools, since)
    } finally {
      store.close()
    }
    // What was written during this run may lie in sessions that it had passed.
    const readTo = Math.min(
      newest,
      Math.floor(changedAt),
      ...waiting.flatMap(({ sums }) => sums.map(({ at }) => at)),
    )
    const settlesAt = waiting.map(meterSettlesAt).sort()[0]
    const bytesRead = sizeBytes - bytesBehind(file, position)
    yield { events: [], bytesRead, skippedLines: 0, position: { sizeBytes, readTo, settlesAt } }
  },
})
