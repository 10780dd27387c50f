/** More records than a session ever replays. Up to twice as many are remembered. */
const REMEMBERED = 100_000

/** 52 bits of an id, as a number: a set of those is far cheaper than a set of texts. */
function fingerprint(id: string): number {
  let high = 1
  let low = 1
  for (let index = 0; index < id.length; index++) {
    const code = id.charCodeAt(index)
    high = Math.imul(high ^ code, 0x01000193)
    low = Math.imul(low ^ (low >>> 15) ^ code, 0x2c1b3c6d)
  }
  return (high >>> 12) * 2 ** 32 + (low >>> 0)
}

/** A test of whether an id came up before, in bounded memory. */
export function replayTest(): (id: string) => boolean {
  let older = new Set<number>()
  let newer = new Set<number>()
  return (id) => {
    if (newer.size >= REMEMBERED) [older, newer] = [newer, new Set()]
    const print = fingerprint(id)
    return newer.size === newer.add(print).size || (older.size > 0 && older.has(print))
  }
}
