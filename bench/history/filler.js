// Made-up text and ids for transcripts.

const WORDS = "const return await value items the of to in order total price user if for map => = { } ( ) ;"
const PLAIN = WORDS.split(" ")
const CODE = [...PLAIN, ...PLAIN, "\n", "\n", "\n\t", '"name"', '"type":"user"', "\\d+"]

/** Blanked transcripts stop at 4 KB a text, and real ones do not. */
const MAX_LENGTH = { code: 60_000, plain: 4_000 }
const POOL_WORDS = 200_000

/**
 * `code` has line breaks, quotes and, in one text of ten, a sign beyond ASCII, as real transcripts do.
 * `plain` has none of them, as blanked ones do, and is the quickest for `JSON.parse`.
 */
export function filler(random, style) {
  const pool = Array.from({ length: POOL_WORDS }, () => random.pick(style === "code" ? CODE : PLAIN)).join(
    " ",
  )
  const hex = (length) => `${random.id().slice(1, 11)}${random.id().slice(1)}`.slice(0, length)
  return {
    /** Lengths are log-normal around `median`. */
    text(median, sigma = 1) {
      const length = Math.min(1 + random.logNormal(median, sigma), MAX_LENGTH[style])
      const from = random.between(0, pool.length - length)
      return `Say ${pool.slice(from, from + length)}${style === "code" && random.chance(0.1) ? " → é" : ""}`
    },
    id: (prefix) => `${prefix}_${hex(24)}`,
    uuid: () => hex(20).replace(/(.{8})(.{4})(.{4})(.{4})/, `$1-$2-$3-$4-${hex(12)}`),
  }
}

export const iso = (at) => new Date(at).toISOString()
