import { openSync, rmSync, statSync, writeFileSync } from "node:fs"
import { basename, dirname, join } from "node:path"
import { attempt, entriesOf, moveFile, PRIVATE_FILE, unlessMissing } from "../append/disk.ts"
import { flushFolder, flushing, makeLike } from "../append/flush.ts"
import { randomHex } from "../append/home.ts"
import type { DayFile } from "../read/day-files.ts"
import { type Line, linesOf } from "./lines.ts"

/** No reader takes these for a day's file. */
const DRAFTS = /^\.erasing\..*tmp$/
const WRITTEN_TO = /^events-\d{4}-\d\d-\d\d\.jsonl$/

/** Removes what a rewrite that was killed has left. */
export function dropDrafts(folder: string): void {
  for (const name of entriesOf(folder)) if (DRAFTS.test(name)) rmSync(join(folder, name), { force: true })
}

/** A writer that finds its file gone appends again to a new one. So nothing lands in this one unseen. */
function movedAside(path: string): string {
  if (!WRITTEN_TO.test(basename(path))) return path
  const aside = path.replace(/jsonl$/, `${randomHex(4)}.jsonl`)
  unlessMissing(() => moveFile(path, aside), undefined)
  return aside
}

type IsUnwanted = (line: Line) => boolean

function holdsUnwanted(file: DayFile, isUnwanted: IsUnwanted): boolean {
  for (const line of linesOf(file)) if (isUnwanted(line)) return true
  return false
}

/**
 * Takes the unwanted lines out of a file, and gives their number and its path. Each step is one rename, so every other line
 * is in exactly one day's file at all times. That is why the file keeps its new name: to move it back could
 * overwrite what a hook has just written.
 */
export function rewrite(file: DayFile, isUnwanted: IsUnwanted): { removed: number; path?: string } {
  if (!holdsUnwanted(file, isUnwanted)) return { removed: 0 }
  const path = movedAside(file.path)
  const kept: Buffer[] = []
  let removed = 0
  for (const line of linesOf({ ...file, path })) {
    if (isUnwanted(line)) removed++
    else kept.push(line.bytes)
  }
  const folder = dirname(path)
  if (kept.length === 0) rmSync(path, { force: true })
  else {
    // A sweep that wakes from a long sleep has lost its lock, and must not take another's draft for its own.
    const draft = join(folder, `.erasing.${randomHex(4)}.tmp`)
    try {
      writeFileSync(draft, Buffer.concat(kept), { mode: PRIVATE_FILE })
      flushing(openSync(draft, "r+"), (fd) => attempt(() => makeLike(fd, statSync(path))))
      moveFile(draft, path)
    } finally {
      rmSync(draft, { force: true })
    }
  }
  flushFolder(folder)
  return { removed, path }
}
