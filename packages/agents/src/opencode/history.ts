import { readdirSync } from "node:fs"
import { join } from "node:path"
import { type History, inHome } from "../history/history.ts"

/** Release channels other than the stable one have a database each. */
export const isDatabase = (path: string) => /(^|[\\/])opencode[^\\/]*\.db$/.test(path)

/** Only these: beside them are snapshots of whole projects. */
function placesIn(folder: string): string[] {
  try {
    return readdirSync(folder).flatMap((name) =>
      name === "storage" ? join(folder, name, "session") : isDatabase(name) ? join(folder, name) : [],
    )
  } catch {
    // The search then meets the same fault, and tells of it unless the folder is simply not there.
    return [folder]
  }
}

/** It keeps no lines: `import/opencode.ts` recognises and reads its files. */
export const opencodeHistory: History = {
  folders: (env) =>
    (env.XDG_DATA_HOME ? [env.XDG_DATA_HOME] : inHome(env, ".local", "share")).flatMap((data) =>
      placesIn(join(data, "opencode")),
    ),
  endings: [".json", ".db"],
  startOf: () => undefined,
  reader: () => ({ read: () => "broken" }),
}
