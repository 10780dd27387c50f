// Two projects are one if they are the same repository, and only git can tell that.
import { existsSync, statSync } from "node:fs"
import { join } from "node:path"
import { fileURLToPath } from "node:url"
import { type FolderKind, hashId, type Note, type Repository, repositoryOf } from "@lull/core/internal"
import { attempt, replaceFile } from "./append/disk.ts"
import { askGit } from "./append/git.ts"
import { type Env, knownMachine } from "./append/home.ts"
import { kindOf, namesIn } from "./append/names.ts"
import { allNames, KIND_ENDING, kindText, noteFile } from "./append/notes.ts"
import { gitFoldersOf, locate } from "./append/repository.ts"
import { madeAt } from "./append/successors.ts"

const GIT_TIMEOUT_MS = 5_000

/** Merged histories bring further roots, so this follows first parents. */
const FIRST_COMMIT = ["rev-list", "--first-parent", "--max-parents=0", "HEAD", "--"]

/** The same for a remote by SSH and by HTTPS, and without any password. */
const hostAndPath = (url: string) =>
  url
    .replace(/^(\w+:\/\/)?([^/]*@)?|(\.git)?\/*$/g, "")
    .replace(/:(\d+\/)?/, "/")
    .toLowerCase()

export function repositoryAt(root: string, env: Env): Repository {
  const ask = (folder: string, args: readonly string[]) => askGit(folder, args, env, GIT_TIMEOUT_MS)?.trim()
  const url = ask(root, ["config", "--get", "remote.origin.url"])
  // A shallow clone's history begins wherever it was cut off. Only a remote on this disk can be asked instead.
  const isShallow = url && existsSync(join(gitFoldersOf(root).common, "shallow"))
  const whole = isShallow ? attempt(() => fileURLToPath(url)) : root
  const commit = whole && ask(whole, FIRST_COMMIT)
  return { commit: commit ? hashId(commit) : undefined, remote: url ? hashId(hostAndPath(url)) : undefined }
}

const statsOf = (path: string) => statSync(path, { throwIfNoEntry: false })

/**
 * Git is asked again when the repository has changed, until it has told all: a first commit is often amended before
 * there is a remote. What it has told stays, whatever comes to that path.
 */
function isUnidentified(home: string, { machine, id, path, kind }: Note): boolean {
  const { commit, remote } = repositoryOf({ kind })
  if (kind?.is === "worktree" || (commit && remote)) return false
  const { is } = kindOf(path)
  if (commit && (is !== "repository" || locate(path).root !== path)) return false
  if (is === "unknown" || kind?.is !== is) return is !== "unknown"
  if (kind.is !== "repository") return false
  const git = statsOf(gitFoldersOf(path).own)
  const note = statsOf(noteFile(home, machine, id) + KIND_ENDING)
  return !kind.wasAsked || (git?.mtimeMs ?? 0) > (note?.mtimeMs ?? 0)
}

/** This machine's notes of which the disk has more to tell. */
export function unidentified(home: string): Note[] {
  const [own, names] = [knownMachine(home), namesIn(home)]
  const isAtItsPath = ({ id, path }: Note) => names.project(path) === id
  return allNames(home, own ? [own] : []).filter((note) => isUnidentified(home, note) && isAtItsPath(note))
}

function identified(home: string, note: Note, env: Env): FolderKind {
  const { path } = note
  const [kind, { root }] = [kindOf(path), locate(path)]
  if (kind.is !== "repository") return kind
  if (root !== path) return { is: "worktree", project: namesIn(home).project(root) }
  const { commit = repositoryOf(note).commit, remote } = repositoryAt(path, env)
  return { is: "repository", wasAsked: true, madeAt: madeAt(path), commit, remote }
}

export function identifyProjects(home: string, env: Env): void {
  for (const note of unidentified(home))
    replaceFile(noteFile(home, note.machine, note.id) + KIND_ENDING, kindText(identified(home, note, env)))
}
