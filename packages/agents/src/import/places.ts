import { isNamedBy, type MachineErasure, type TranscriptEvent } from "@lull/core/internal"
import { goneFolders, type Names, type Place } from "@lull/ledger/internal"

/** Gives folders their ids, and notes a folder's path only once an event of it stays. */
export function lazyPlaces(names: Names) {
  const unnoted = new Map<string, Place & { readonly path: string; readonly at: number }>()
  return {
    place(folder: string, at: number): Place {
      const { root, worktree } = names.locate(folder)
      const project = names.project(root, at)
      const place = root === worktree ? { project } : { project, folder: names.file(worktree) }
      unnoted.set(`${project} ${folder}`, { ...place, path: folder, at })
      return place
    },
    noteNamesOf(kept: readonly TranscriptEvent[]) {
      for (const [key, { project, folder: worktree, path, at }] of unnoted) {
        const isUsed = kept.some(
          (event) =>
            event.project === project && (!worktree || ("folder" in event && event.folder === worktree)),
        )
        if (!isUsed) continue
        names.placeAt(path, at)
        unnoted.delete(key)
      }
    },
  }
}

/** Whether a folder is of an erased project, though its own id is another: a folder above it is gone too, say. */
export function isErasedWith(erasure: MachineErasure, folder: string, names: Names): boolean {
  const { projects } = erasure
  if (!projects) return false
  const isBelow = goneFolders(folder).some((path) => projects.includes(names.file(path)))
  return isBelow || isNamedBy(erasure, names.locate(folder).root)
}
