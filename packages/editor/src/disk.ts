import type { Uri } from "vscode"
import type { Scope } from "./scope.ts"

export function watchDisk({ api, clock, batch, saves, isReported, on, atEnd }: Scope): void {
  /** The files behind each pending sighting. */
  const paths = new WeakMap<object, Set<string>>()

  function note(uri: Uri) {
    if (saves.stageOf(uri) || !isReported(uri)) return
    const key = `disk ${api.workspace.getWorkspaceFolder(uri)?.index}`
    const held = batch.pending(key)
    const { file, changes } = held?.type === "disk.changed" ? held : { file: uri, changes: 0 }
    const seen = ((held && paths.get(held)) ?? new Set<string>()).add(uri.path)
    const sum = {
      type: "disk.changed",
      at: clock.now(),
      file,
      files: seen.size,
      changes: changes + 1,
    } as const
    paths.set(sum, seen)
    batch.put(sum, key)
  }

  const watcher = api.workspace.createFileSystemWatcher("**/*")
  atEnd(() => watcher.dispose())
  for (const event of [watcher.onDidCreate, watcher.onDidChange, watcher.onDidDelete]) on(event, note)

  // What you do in the explorer is the editor's own writing too.
  const noteOwn = (uris: readonly Uri[]) => {
    for (const uri of uris) saves.note(uri, "written")
  }
  on(api.workspace.onDidCreateFiles, ({ files }) => noteOwn(files))
  on(api.workspace.onDidDeleteFiles, ({ files }) => noteOwn(files))
  on(api.workspace.onDidRenameFiles, ({ files }) =>
    noteOwn(files.flatMap((file) => [file.oldUri, file.newUri])),
  )
}
