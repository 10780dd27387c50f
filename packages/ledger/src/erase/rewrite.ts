import { closeSync, fsyncSync, openSync, rmSync, writeFileSync } from "node:fs"
import { basename, dirname, join } from "node:path"
import { type Erasure, isErased } from "@lull/core/internal"
import { entriesOf, moveFile, PRIVATE_FILE, unlessMissing } from "../append/disk.ts"
import { randomHex } from "../append/home.ts"
import type { DayFile } from "../read/day-files.ts"
import { linesOf } from "./lines.ts"

/** No reader takes this for a day's file. One will do, since rewrites hold the lock. */
const DRAFT = ".erasing.tmp"
const WRITTEN_TO = /^events-\d{4}-\d\d-\d\d\.jsonl$/

export const dropDraft = (folder: string) =>
  entriesOf(folder).includes(DRAFT) && rmSync(join(folder, DRAFT), { force: true })

/** Makes renames last through a power cut, where the system can. */
function syncFolder(folder: string) {
  try {
    const fd = openSync(folder, "r")
    try {
      fsyncSync(fd)
    } finally {
      closeSync(fd)
    }
  } catch {}
}

/** A writer that finds its file gone appends again to a new one. So nothing lands in this one unseen. */
function movedAside(path: string): string {
  if (!WRITTEN_TO.test(basename(path))) return path
  const aside = path.replace(/jsonl$/, `${randomHex(4)}.jsonl`)
  unlessMissing(() => moveFile(path, aside), undefined)
  return aside
}

function holdsErased(file: DayFile, erasures: readonly Erasure[]): boolean {
  for (const { fields } of linesOf(file)) if (isErased(erasures, fields)) return true
  return false
}

/**
 * Takes the erased lines out of a file, and gives their number and its path. Each step is one rename, so every other line
 * is in exactly one day's file at all times. That is why the file keeps its new name: to move it back could
 * overwrite what a hook has just written.
 */
export function rewrite(file: DayFile, erasures: readonly Erasure[]): { removed: number; path?: string } {
  if (!holdsErased(file, erasures)) return { removed: 0 }
  const path = movedAside(file.path)
  const kept: Buffer[] = []
  let removed = 0
  for (const { bytes, fields } of linesOf({ ...file, path })) {
    if (isErased(erasures, fields)) removed++
    else kept.push(bytes)
  }
  const folder = dirname(path)
  if (kept.length === 0) rmSync(path, { force: true })
  else {
    try {
      writeFileSync(join(folder, DRAFT), Buffer.concat(kept), { mode: PRIVATE_FILE, flush: true })
      moveFile(join(folder, DRAFT), path)
    } finally {
      dropDraft(folder)
    }
  }
  syncFolder(folder)
  return { removed, path }
}
