// The store's one record of the ledger's files: how far each was read, and what it holds beside its own day's events.
import { basename } from "node:path"
import { filingDay, firstZone, hashId, MAX_TIME_MS, parseLedger } from "@lull/core/internal"
import { NEWLINE } from "../append/append.ts"
import { checkedFile } from "../cache.ts"
import type { DayFile } from "../read/day-files.ts"
import { chunksOf } from "../read/lines.ts"

export type FileRecord = {
  readonly stamp: string
  readonly inode: number
  /** After its last whole line. */
  readonly offset: number
  /** For each other day that it has events of, a hash of their lines. */
  readonly misfiled?: Readonly<Record<string, string>>
  /** Its earliest note of a time zone. */
  readonly zone?: { readonly at: number; readonly zone: string }
}

export type Records = Map<string, FileRecord>

const TIME = /"at"\s*:\s*([\d.eE+]+)/g
const VERSION = "1"

export const nameOf = ({ machine, path }: DayFile) => `${machine}/${basename(path)}`

/** Ten times as quick as parsing. At worst it names a day too many, which the fold then finds empty. */
function scan({ path, day, size, stamp, inode, machine }: DayFile, from: FileRecord | undefined): FileRecord {
  let { offset = 0, misfiled, zone } = from ?? {}
  let position = offset
  for (const chunk of chunksOf(path, offset, size)) {
    const text = chunk.toString("latin1")
    for (let found = TIME.exec(text); found; found = TIME.exec(text)) {
      const [at, index] = [Number(found[1]), found.index]
      const other = filingDay(at)
      if (other === day || !(at < MAX_TIME_MS)) continue
      const line = text.slice(text.lastIndexOf("\n", index) + 1, text.indexOf("\n", index) >>> 0)
      misfiled = { ...misfiled, [other]: hashId((misfiled?.[other] ?? "") + line) }
    }
    if (text.includes("zone.changed")) {
      const lines = chunk
        .toString()
        .split("\n")
        .filter((line) => line.includes("zone.changed"))
      const notes = parseLedger(lines.join("\n"), machine).events.filter(
        ({ type }) => type === "zone.changed",
      )
      const [at, named] = [Math.min(...notes.map((note) => note.at)), firstZone(notes, machine)]
      if (named && at < (zone?.at ?? Infinity)) zone = { at, zone: named }
    }
    if (chunk.includes(NEWLINE)) offset = position + chunk.lastIndexOf(NEWLINE) + 1
    position += chunk.length
  }
  return { stamp, inode, offset, ...(misfiled && { misfiled }), ...(zone && { zone }) }
}

const recordFile = (home: string) => checkedFile<[string, FileRecord][]>(home, "snapshots/files.json")

export const readRecords = (home: string): Records => new Map(recordFile(home).read(VERSION))

/** The files that have changed since they were recorded. */
export const changedFiles = (files: readonly DayFile[], records: Records) =>
  files.filter((file) => records.get(nameOf(file))?.stamp !== file.stamp)

/** Brings the records up to date. Those of today are kept only in memory, where its files are taken to grow. */
export function refresh(records: Records, files: readonly DayFile[], today: number, saveIn?: string): void {
  const changed = changedFiles(files, records)
  for (const file of changed) {
    const known = records.get(nameOf(file))
    const hasGrown = file.day >= today && known?.inode === file.inode && known.offset < file.size
    records.set(nameOf(file), scan(file, hasGrown ? known : undefined))
  }
  if (saveIn === undefined || !changed.some(({ day }) => day < today)) return
  const past = new Set(files.filter(({ day }) => day < today).map(nameOf))
  recordFile(saveIn).write(
    VERSION,
    [...records].filter(([name]) => past.has(name)),
  )
}
