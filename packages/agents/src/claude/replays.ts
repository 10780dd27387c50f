/** More records than a session ever replays. Up to twice as many are remembered. */
const REMEMBERED = 100_000

/** A test of whether an id came up before, in bounded memory. */
export function replayTest(): (id: string) => boolean {
  let older = new Set<string>()
  let newer = new Set<string>()
  return (id) => {
    if (newer.size >= REMEMBERED) [older, newer] = [newer, new Set()]
    return newer.size === newer.add(id).size || older.has(id)
  }
}
