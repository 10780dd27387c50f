import { join } from "node:path"
import { entriesOf, readText } from "../append/disk.ts"

/** The path behind an id, and the machine that noted it. */
export function noteOf(home: string, id: string): { machine: string; path: string } | undefined {
  // An id comes from a ledger line, and must not lead out of the folder.
  if (!/^[\w-]{1,64}$/.test(id)) return undefined
  for (const machine of entriesOf(join(home, "names"))) {
    const path = readText(join(home, "names", machine, id))?.trim()
    if (path) return { machine, path }
  }
  return undefined
}

export const pathOf = (home: string, id: string) => noteOf(home, id)?.path
