// What it takes for a draft to replace a file without loss.
import { closeSync, fchmodSync, fchownSync, fstatSync, fsyncSync, openSync, type Stats } from "node:fs"
import { attempt } from "./disk.ts"

const PERMISSION_BITS = 0o7777

/** Runs `work` on an open file, flushes the file and closes it. */
export function flushing(fd: number, work: (fd: number) => void): void {
  try {
    work(fd)
    fsyncSync(fd)
  } finally {
    closeSync(fd)
  }
}

/** Makes new and renamed files last through a power cut. Not every system can. */
export const flushFolder = (folder: string) => attempt(() => flushing(openSync(folder, "r"), () => {}))

/** The owner comes first, since a change of owner clears some bits of the mode. */
export function makeLike(fd: number, { uid, gid, mode }: Stats): void {
  const made = fstatSync(fd)
  if (made.uid !== uid || made.gid !== gid) fchownSync(fd, uid, gid)
  if (made.mode !== mode) fchmodSync(fd, mode & PERMISSION_BITS)
}
