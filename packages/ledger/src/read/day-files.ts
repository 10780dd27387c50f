import { statSync } from "node:fs"
import { basename, dirname, join, sep } from "node:path"
import { DAY_MS, filingDay, utcDate, utcMidnight } from "@lull/core/internal"
import { entriesOf } from "../append/disk.ts"
import { DAY_FILE } from "../append/stored-times.ts"

export type DayFile = {
  readonly machine: string
  /** The number of its UTC day. */
  readonly day: number
  readonly path: string
  readonly size: number
  readonly inode: number
  /** Differs whenever the file has changed. */
  readonly stamp: string
}

type IsWanted = (date: string) => boolean

/** A file that is gone by its turn may have been renamed, as an erasure does, so the folder is listed again. */
function filesIn(folder: string, isWanted: IsWanted, seen: ReadonlySet<string> = new Set()): DayFile[] {
  const [machine, names] = [basename(folder), entriesOf(folder)]
  const files: DayFile[] = []
  let isAnyGone = false
  for (const name of names) {
    const date = DAY_FILE.exec(name)?.[1]
    if (!date || !isWanted(date) || seen.has(name)) continue
    const midnight = utcMidnight(date)
    // Quicker than `isDate`, which tells over years of files.
    if (new Date(midnight).getUTCDate() !== Number(date.slice(8))) continue
    const path = folder + sep + name
    const stats = statSync(path, { throwIfNoEntry: false })
    isAnyGone ||= !stats
    if (!stats?.isFile()) continue
    const stamp = `${machine}/${name} ${stats.size} ${stats.mtimeMs}`
    files.push({ machine, day: filingDay(midnight), path, size: stats.size, inode: stats.ino, stamp })
  }
  return isAnyGone ? [...files, ...filesIn(folder, isWanted, new Set([...seen, ...names]))] : files
}

/** The ledger's files, of all machines, oldest day first. */
export const dayFiles = (home: string, isWanted: IsWanted = () => true): DayFile[] =>
  entriesOf(join(home, "ledger"))
    .flatMap((machine) => filesIn(join(home, "ledger", machine), isWanted))
    .sort((a, b) => a.day - b.day)

/** The same days' files as they now stand, if one has been renamed or rewritten since it was listed. */
export function relisted(files: readonly DayFile[]): DayFile[] | undefined {
  const moved = files.find(({ path, size }) => (statSync(path, { throwIfNoEntry: false })?.size ?? -1) < size)
  if (!moved) return undefined
  const others = files.filter(({ machine, day }) => machine !== moved.machine || day !== moved.day)
  const standing = filesIn(dirname(moved.path), (date) => date === utcDate(moved.day * DAY_MS))
  return [...others, ...standing].sort((a, b) => a.day - b.day)
}

/** One machine's files, or all if none is named. */
export const ofMachine = (files: DayFile[], wanted: string | undefined) =>
  wanted === undefined ? files : files.filter(({ machine }) => machine === wanted)

/** The machine that wrote a file: its folder's, unless another imported it there. */
export const writerOf = ({ machine, path }: DayFile) => /\.by-([^.]+)\./.exec(basename(path))?.[1] ?? machine
