import { join } from "node:path"
import { entriesOf, readText } from "../append/disk.ts"

/** The path behind an id, as whichever machine made the id noted it. */
export function pathOf(home: string, id: string): string | undefined {
  // An id comes from a ledger line, and must not lead out of the folder.
  if (!/^[\w-]{1,64}$/.test(id)) return undefined
  for (const machine of entriesOf(join(home, "names"))) {
    const path = readText(join(home, "names", machine, id))?.trim()
    if (path) return path
  }
  return undefined
}
