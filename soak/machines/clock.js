// A machine's own clock, as lull reads it and as it dates the agents' files.
import fs from "node:fs"
import os from "node:os"
import { dirname } from "node:path"

/** So early that even a clock that is years ahead stays behind the times of lull's own files. */
export const START = Date.UTC(2001, 2, 5, 9)

/** `time.now` is the true time, and the clock is wrong by `skewMs()`. */
export function newClock(time, skewMs) {
  const read = () => time.now + skewMs()
  /** No call can set all of a file's times, so they are kept here. */
  const times = new Map()

  /** Dates a file that has just been written. A new one changes its folder too, up to `root`. */
  function touch(path, root) {
    const [at, known] = [read(), times.get(path)]
    times.set(path, { birthtimeMs: at, ...known, mtimeMs: at, ctimeMs: at })
    if (!known && path !== root) touch(dirname(path), root)
  }

  /** Dates a folder as just made and filled. */
  const renew = (folder) => times.set(folder, { birthtimeMs: read(), ctimeMs: read() + 1 })

  async function run(work) {
    const [{ now }, { uptime }, { statSync }] = [Date, os, fs]
    Date.now = read
    os.uptime = () => (time.now - START) / 1000 + 1
    fs.statSync = (path, options) => {
      const stats = statSync(path, options)
      return stats && Object.assign(stats, times.get(path))
    }
    try {
      return await work()
    } finally {
      Date.now = now
      os.uptime = uptime
      fs.statSync = statSync
    }
  }

  return { touch, renew, run }
}
