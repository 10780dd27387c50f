import { type EventOf, SECOND_MS } from "@lull/core/internal"
import type { Event, Uri } from "vscode"
import type { Scope } from "./scope.ts"

/** The git extension is left to start in its own time. */
const LOAD_AFTER_MS = 2 * SECOND_MS
/** A larger commit is taken to hold all the work in its project. */
const MAX_FILES = 200

// The part of the built-in git extension's API that is used. It ships no types.
type Head = {
  readonly name?: string
  readonly commit?: string
  readonly upstream?: object
  readonly ahead?: number
  readonly behind?: number
}
type Repository = {
  readonly rootUri: Uri
  readonly diffBetween: (
    from: string,
    to: string,
  ) => Promise<readonly { readonly uri: Uri; readonly originalUri: Uri }[]>
  readonly state: {
    readonly HEAD: Head | undefined
    readonly indexChanges: readonly unknown[]
    readonly onDidChange: Event<void>
  }
}
type GitExtension = {
  readonly enabled: boolean
  readonly onDidChangeEnablement: Event<boolean>
  readonly getAPI: (version: 1) => {
    readonly repositories: readonly Repository[]
    readonly onDidOpenRepository: Event<Repository>
  }
}

type Action = EventOf<"git.acted">["action"]
type Standing = Head & { readonly staged: number }

const standingOf = ({ state }: Repository): Standing | undefined =>
  state.HEAD && { ...state.HEAD, staged: state.indexChanges.length }

/** Goes by the state alone, so that git in a terminal counts as git in the editor does. */
function actionBetween(before: Standing, after: Standing): Action | undefined {
  const gain = (count: "ahead" | "behind" | "staged") => (after[count] ?? 0) - (before[count] ?? 0)
  if (after.name !== before.name) return "checkout"
  if (after.commit === before.commit) {
    if (after.upstream && (gain("ahead") < 0 || !before.upstream)) return "push"
    return gain("staged") > 0 ? "stage" : undefined
  }
  if (after.name === undefined) return "checkout"
  // A reset.
  if (gain("behind") > 0 || (gain("ahead") < 0 && gain("behind") === 0)) return undefined
  return gain("behind") < 0 || (after.upstream && !after.ahead && gain("staged") === 0) ? "pull" : "commit"
}

/** Undefined where git cannot tell, as of a first commit. */
async function filesBetween(repository: Repository, { commit: from }: Head, { commit: to }: Head) {
  const changes = from && to ? await repository.diffBetween(from, to).catch(() => []) : []
  if (changes.length === 0 || changes.length > MAX_FILES) return undefined
  // A file that was renamed has lines under both names.
  return changes.flatMap(({ uri, originalUri }) => (uri.path === originalUri.path ? uri : [originalUri, uri]))
}

export function watchGit({ api, clock, batch, isReported, on, atEnd }: Scope): void {
  let isOver = false
  let isLoaded = false

  function follow(repository: Repository) {
    const note = (action: Action | undefined) => {
      if (action && !isOver)
        batch.put({ type: "git.acted", at: clock.now(), action, within: repository.rootUri })
    }
    async function noteCommit(before: Head, after: Head) {
      const [at, within] = [clock.now(), repository.rootUri]
      const files = (await filesBetween(repository, before, after))?.filter(isReported)
      if (isOver) return
      for (const file of files ?? []) batch.put({ type: "git.committed", at: at - 1, file })
      batch.put({ type: "git.acted", at, action: "commit", within, ...(files && { files: files.length }) })
    }
    // The API has no stashes, but git's log of them grows with each.
    const stashLogBytes = () =>
      api.workspace.fs.stat(api.Uri.joinPath(repository.rootUri, ".git/logs/refs/stash")).then(
        ({ size }) => size,
        () => 0,
      )
    let standing = standingOf(repository)
    let stashes = stashLogBytes()

    on(repository.state.onDidChange, async () => {
      const [before, earlierStashes] = [standing, stashes]
      standing = standingOf(repository)
      stashes = stashLogBytes()
      const action = before && standing && actionBetween(before, standing)
      if (before && standing && action === "commit") void noteCommit(before, standing)
      else note(action)
      if ((await stashes) > (await earlierStashes)) note("stash")
    })
  }

  function followAll(extension: GitExtension) {
    if (!extension.enabled) return
    const git = extension.getAPI(1)
    for (const repository of git.repositories) follow(repository)
    on(git.onDidOpenRepository, follow)
  }

  async function load() {
    const extension = await api.extensions.getExtension<GitExtension>("vscode.git")?.activate()
    if (!extension || isLoaded || isOver) return
    isLoaded = true
    on(extension.onDidChangeEnablement, () => followAll(extension))
    followAll(extension)
  }

  // Where the extension fails to start, there is nothing to see.
  const look = () => load().catch(() => undefined)
  const cancel = clock.after(LOAD_AFTER_MS, () => {
    // It appears only once the folder is trusted.
    on(api.extensions.onDidChange, look)
    void look()
  })
  atEnd(() => {
    isOver = true
    cancel()
  })
}
