import { readSync } from "node:fs"
import { Decompress } from "fzstd"

/** Text shrinks a great deal, so it is unpacked in small pieces. */
const PACKED_BYTES = 16 * 1024

export type Source = {
  /** Fills some of `into`, and gives the number of bytes: 0 at the end. */
  readonly read: (into: Buffer) => number
  /** How far into the file it is. */
  readonly position: () => number
}

export function plainSource(descriptor: number, from: number): Source {
  let position = from
  return {
    position: () => position,
    read(into) {
      const count = readSync(descriptor, into, 0, into.length, position)
      position += count
      return count
    },
  }
}

export function zstdSource(descriptor: number): Source {
  const packed = plainSource(descriptor, 0)
  const ready: Uint8Array[] = []
  const unpacker = new Decompress((piece) => {
    if (piece.length > 0) ready.push(piece)
  })
  let isOver = false
  return {
    position: packed.position,
    read(into) {
      while (ready.length === 0 && !isOver) {
        // The unpacker keeps what it is given, so this buffer cannot be reused.
        const piece = Buffer.allocUnsafe(PACKED_BYTES)
        const count = packed.read(piece)
        isOver = count === 0
        unpacker.push(piece.subarray(0, count), isOver)
      }
      const piece = ready.shift()
      if (!piece) return 0
      const count = Math.min(piece.length, into.length)
      into.set(piece.subarray(0, count))
      if (count < piece.length) ready.unshift(piece.subarray(count))
      return count
    },
  }
}
