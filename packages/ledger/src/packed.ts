import { constants, deflateRawSync, inflateRawSync } from "node:zlib"

/** Holds plain data in a small part of the room, and gives a fresh copy at each call. */
export function packed<Value>(value: Value): () => Value {
  // Copied, since the result is a view of a larger buffer.
  const bytes = new Uint8Array(deflateRawSync(JSON.stringify(value), { level: constants.Z_BEST_SPEED }))
  return () => JSON.parse(inflateRawSync(bytes).toString())
}
