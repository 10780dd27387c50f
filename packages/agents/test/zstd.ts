// Zstandard frames, made of the two kinds of block that need no packer.
export const BLOCK_BYTES = 128 * 1024

function block(type, size, content) {
  const head = Buffer.alloc(3)
  head.writeUIntLE(size * 8 + type * 2, 0, 3)
  return Buffer.concat([head, content])
}

export const raw = (text) => block(0, Buffer.byteLength(text), Buffer.from(text))
export const run = (character, count) => block(1, count, Buffer.from(character, "latin1"))

export function frame(blocks, windowLog = 21) {
  const head = Buffer.of(0x28, 0xb5, 0x2f, 0xfd, 0, (windowLog - 10) * 8)
  const bytes = Buffer.concat([head, ...blocks])
  bytes[bytes.length - blocks.at(-1).length] |= 1
  return bytes
}
