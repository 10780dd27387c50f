// Every file that is the user's, and not lull's own, is written through here.
import { spawnSync } from "node:child_process"
import * as fs from "node:fs"
import { basename, delimiter, dirname, join, resolve } from "node:path"
import { attempt, codeOf, inFolderOf, moveFile, PRIVATE_FILE, unlessMissing } from "./append/disk.ts"
import { flushFolder, flushing, makeLike } from "./append/flush.ts"
import { programOnPath } from "./append/program.ts"

const WRITE_BITS = 0o222
/** The folder takes no new file, the owner cannot be kept, or the file is mounted on its own. */
const IRREPLACEABLE = new Set<unknown>(["EACCES", "EPERM", "EROFS", "EINVAL", "EBUSY", "ENOTSUP"])

export class ReadOnlyFile extends Error {
  constructor(path: string) {
    super(`${path} is read-only, so lull left it as it is. Make it writable, or change it by hand.`)
  }
}

/** Where a path leads once every link is followed, even to something that is not there yet. */
export function targetOf(path: string): string {
  const real = unlessMissing(() => fs.realpathSync(path), undefined)
  if (real !== undefined || dirname(path) === path) return real ?? path
  const folder = targetOf(dirname(path))
  const own = join(folder, basename(path))
  const isLink = unlessMissing(() => fs.lstatSync(own).isSymbolicLink(), false)
  return isLink ? targetOf(resolve(folder, fs.readlinkSync(own))) : own
}

/** A rename would get past a file that the user has made read-only, and so would any write by root. */
export function checkWritable(path: string): void {
  const stats = unlessMissing(() => fs.statSync(path), undefined)
  if (!stats) return
  if ((stats.mode & WRITE_BITS) === 0) throw new ReadOnlyFile(path)
  try {
    fs.accessSync(path, fs.constants.W_OK)
  } catch {
    throw new ReadOnlyFile(path)
  }
}

function writeAt(fd: number, bytes: Buffer, from: number, to: number): void {
  for (let at = from; at < to; ) at += fs.writeSync(fd, bytes, at, to - at, at)
}

/** What goes beyond the old end is written first, so that a full disk leaves the file as it was. */
const overwrite = (path: string, bytes: Buffer) =>
  flushing(fs.openSync(path, "r+"), (fd) => {
    const { size } = fs.fstatSync(fd)
    try {
      writeAt(fd, bytes, size, bytes.length)
    } catch (error) {
      fs.ftruncateSync(fd, size)
      throw error
    }
    writeAt(fd, bytes, 0, Math.min(size, bytes.length))
    fs.ftruncateSync(fd, bytes.length)
  })

/** Node has no call for access control lists or extended attributes. */
function copyAttributes(from: string, fd: number): void {
  const cp = programOnPath("cp", { PATH: `/bin${delimiter}${process.env.PATH}` })
  if (cp) spawnSync(cp, ["-a", from, "/dev/fd/3"], { stdio: ["ignore", "ignore", "ignore", fd] })
  fs.ftruncateSync(fd)
}

/**
 * Gives a file new content, whole and flushed. It keeps its owner, its mode, its attributes and its links. A draft takes its
 * place where that can be so; otherwise it is overwritten where it is. `newMode` is for a file that is not there.
 */
export function editFile(path: string, pieces: Iterable<string>, newMode = PRIVATE_FILE): void {
  const target = targetOf(path)
  checkWritable(target)
  const old = unlessMissing(() => fs.statSync(target), undefined)
  const draft = `${target}.${process.pid}.tmp`
  let isDrafted = false
  try {
    fs.rmSync(draft, { force: true })
    // It is written through the open file alone, since the folder's owner could put a link in its place.
    const opened = inFolderOf(draft, () => fs.openSync(draft, "ax", old ? PRIVATE_FILE : newMode))
    flushing(opened, (fd) => {
      if (old?.isFile() && process.platform !== "win32") copyAttributes(target, fd)
      for (const piece of pieces) fs.writeFileSync(fd, piece)
      isDrafted = true
      if (old) makeLike(fd, old)
    })
    if (old && old.nlink > 1) overwrite(target, fs.readFileSync(draft))
    else moveFile(draft, target)
    flushFolder(dirname(target))
  } catch (error) {
    // Pieces can be read only once, so a draft that broke off is the end.
    const hasBrokenOff = !isDrafted && fs.existsSync(draft)
    if (!old || hasBrokenOff || !IRREPLACEABLE.has(codeOf(error))) throw error
    overwrite(target, isDrafted ? fs.readFileSync(draft) : Buffer.from([...pieces].join("")))
  } finally {
    attempt(() => fs.rmSync(draft, { force: true }))
  }
}
