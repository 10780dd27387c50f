import { closeSync, constants, openSync, readSync } from "node:fs"

/** The source comes early in a rollout's first line, before the long instructions. */
const HEAD_BYTES = 4_096

/** Whether `codex exec` began a rollout. A hook's payload does not tell. */
export function isHeadlessRollout(path: unknown): boolean {
  if (typeof path !== "string") return false
  const head = Buffer.alloc(HEAD_BYTES)
  try {
    const descriptor = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK)
    try {
      readSync(descriptor, head, 0, HEAD_BYTES, 0)
    } finally {
      closeSync(descriptor)
    }
  } catch {
    return false
  }
  return /^[^\n]*"source":"exec"/.test(head.toString("latin1"))
}
