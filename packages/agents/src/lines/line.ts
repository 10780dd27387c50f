/**
 * One line of a file, as a window on a chunk that the next read overwrites.
 * `text` is `bytes` read as Latin-1, so an index means the same in both.
 */
export type Line = {
  readonly bytes: Buffer
  readonly text: string
  readonly from: number
  readonly to: number
}

const MARK = [0xef, 0xbb, 0xbf] as const
const SPACE = 0x20
const CLOSE_BRACE = 0x7d

/** The line without the byte order marks, spaces and carriage return around it. */
export function trimmed(bytes: Buffer, text: string, start: number, end: number): Line {
  let from = start
  let to = end
  while (from < to) {
    if (text.charCodeAt(from) <= SPACE) from++
    else if (bytes[from] === MARK[0] && bytes[from + 1] === MARK[1] && bytes[from + 2] === MARK[2]) from += 3
    else break
  }
  while (to > from && text.charCodeAt(to - 1) <= SPACE) to--
  return { bytes, text, from, to }
}

export const lineOf = (bytes: Buffer): Line => trimmed(bytes, bytes.toString("latin1"), 0, bytes.length)

export const decoded = ({ bytes, from, to }: Line) => bytes.toString("utf8", from, to)

/** A skim may stop early, so this is what tells most torn lines from whole ones. */
export const endsLikeObject = ({ bytes, to }: Line) => bytes[to - 1] === CLOSE_BRACE
