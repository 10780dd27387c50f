import { isRecord } from "@lull/core/internal"
import type { FileSystem, Uri } from "vscode"

export type RemoteFiles = ReturnType<typeof remoteFiles>

async function unlessMissing<Value>(reading: Thenable<Value>): Promise<Value | undefined> {
  try {
    return await reading
  } catch (error) {
    if (isRecord(error) && (error.code === "FileNotFound" || error.code === "FileNotADirectory"))
      return undefined
    throw error
  }
}

/** Reads by path on the machine that `there` is on. What does not exist is undefined, and other failures throw. */
export function remoteFiles(fs: FileSystem, there: Uri) {
  const uriOf = (path: string) => there.with({ path })
  return {
    list: async (path: string) =>
      (await unlessMissing(fs.readDirectory(uriOf(path))))?.map(([name]) => name) ?? [],
    stat: (path: string) => unlessMissing(fs.stat(uriOf(path))),
    async read(path: string) {
      const bytes = await unlessMissing(fs.readFile(uriOf(path)))
      return bytes && Buffer.from(bytes)
    },
  }
}
