// `names/<machine>/<id>` holds a folder's path, and `<id>.repo` beside it what that folder is.
// `<id>.since` tells when a repository took the path of another.
import { join } from "node:path"
import type { FolderKind, Note } from "@lull/core/internal"
import { entriesOf, readText } from "./disk.ts"

export const KIND_ENDING = ".repo"
export const SINCE_ENDING = ".since"

/** An id comes from a ledger line, and must not lead out of the folder. */
export const isNoteId = (id: string) => /^[\w-]{1,64}$/.test(id)

export const noteFile = (home: string, machine: string, id: string) => join(home, "names", machine, id)

/** In place of a hash, where git had no answer. */
const UNTOLD = "?"

export function kindText(kind: FolderKind): string {
  if (kind.is === "worktree") return `worktree ${kind.project}\n`
  if (kind.is !== "repository" || !(kind.wasAsked || kind.commit)) return `${kind.is}\n`
  return `${["repository", kind.commit ?? UNTOLD, kind.remote ?? UNTOLD, kind.madeAt ?? []].flat().join(" ")}\n`
}

/** For an export. Unlike a commit, a remote's address can be guessed from its hash. */
export const sharedKindText = (kind: FolderKind) =>
  kindText(kind.is === "repository" ? { ...kind, remote: undefined, madeAt: undefined } : kind).trim()

export function parseKind(text: string): FolderKind {
  const [is, value = "", other = "", made] = text.trim().split(" ")
  const [commit, remote] = [value, other].map((hash) => (isNoteId(hash) ? hash : undefined))
  if (is === "repository")
    return { is, wasAsked: other !== "", commit, remote, madeAt: Number(made) || undefined }
  if (is === "worktree" && isNoteId(value)) return { is, project: value }
  return { is: is === "folder" ? is : "unknown" }
}

export function noteIn(home: string, machine: string, id: string): Note | undefined {
  const file = noteFile(home, machine, id)
  const path = isNoteId(id) && readText(file)?.trim()
  if (!path) return undefined
  const kind = readText(file + KIND_ENDING)
  const since = Number(readText(file + SINCE_ENDING)) || undefined
  return { machine, id, path, kind: kind === undefined ? undefined : parseKind(kind), since }
}

/** What any machine has noted of an id. */
export function noteOf(home: string, id: string): Note | undefined {
  for (const machine of entriesOf(join(home, "names"))) {
    const note = noteIn(home, machine, id)
    if (note) return note
  }
  return undefined
}

export const pathOf = (home: string, id: string) => noteOf(home, id)?.path

/** The notes of these machines, or of all. */
export const allNames = (home: string, machines = entriesOf(join(home, "names"))): Note[] =>
  machines.flatMap((machine) =>
    entriesOf(join(home, "names", machine)).flatMap((id) => noteIn(home, machine, id) ?? []),
  )
