import { statSync } from "node:fs"
import { basename, join, sep } from "node:path"
import { filingDay, utcMidnight } from "@lull/core/internal"
import { entriesOf } from "../append/disk.ts"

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

const DAY_FILE = /^events-(\d{4}-\d\d-\d\d)/

/** The ledger's files, of all machines, oldest day first. */
export function dayFiles(home: string, isWanted: (date: string) => boolean = () => true): DayFile[] {
  const files: DayFile[] = []
  for (const machine of entriesOf(join(home, "ledger"))) {
    const folder = join(home, "ledger", machine)
    for (const name of entriesOf(folder)) {
      const date = DAY_FILE.exec(name)?.[1]
      if (!date || !isWanted(date)) continue
      const midnight = utcMidnight(date)
      // Quicker than `isDate`, which tells over years of files.
      if (new Date(midnight).getUTCDate() !== Number(date.slice(8))) continue
      const path = folder + sep + name
      const stats = statSync(path, { throwIfNoEntry: false })
      if (!stats?.isFile()) continue
      const stamp = `${machine}/${name} ${stats.size} ${stats.mtimeMs}`
      files.push({
        machine,
        day: filingDay(midnight),
        path,
        size: stats.size,
        inode: stats.ino,
        stamp,
      })
    }
  }
  return files.sort((a, b) => a.day - b.day)
}

/** One machine's files, or all if none is named. */
export const ofMachine = (files: DayFile[], wanted: string | undefined) =>
  wanted === undefined ? files : files.filter(({ machine }) => machine === wanted)

/** The machine that wrote a file: its folder's, unless another imported it there. */
export const writerOf = ({ machine, path }: DayFile) => /\.by-([^.]+)\./.exec(basename(path))?.[1] ?? machine
