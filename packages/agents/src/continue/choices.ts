// The projects and chats that you chose for continuing. Each is a file beside your approvals, and holds no path.
import { rmSync } from "node:fs"
import { join } from "node:path"
import { type Chat, type Choice, isRecord, parseJson, sessionMark } from "@lull/core/internal"
import { attempt, entriesOf, type Names, readText, replaceFile } from "@lull/ledger/internal/append"

/** A project by its `projectKey`, a chat, or a chat for one walk. */
export type Chosen = { readonly agent: string } & (
  | { readonly project: string }
  | { readonly session: string; readonly walkAt?: number }
)

/** The id of the root's path, so that a choice holds for a project's worktrees and for a new clone in its place. */
export const projectKey = (names: Names, folder: string) => names.file(names.locate(folder).root)

const prefixOf = (agent: string) => `continue-${agent}-`

function pathOf(home: string, chosen: Chosen): string {
  const name =
    "project" in chosen
      ? chosen.project
      : `${chosen.walkAt === undefined ? "chat" : "walk"}-${sessionMark(chosen)}`
  return join(home, "trusted", prefixOf(chosen.agent) + name)
}

export function choiceFor(home: string, chosen: Chosen): Choice | undefined {
  const stored = parseJson(attempt(() => readText(pathOf(home, chosen))) ?? "")
  const { mode, walkAt } = isRecord(stored) ? stored : {}
  if (mode !== "idle" && mode !== "breaks" && mode !== "off") return undefined
  return "walkAt" in chosen ? { mode, walkAt: Number(walkAt) } : { mode }
}

/** The most particular first. */
export const choicesFor = (home: string, { agent, session }: Chat, project: string | undefined): Choice[] =>
  [{ agent, session, walkAt: 0 }, { agent, session }, ...(project ? [{ agent, project }] : [])].flatMap(
    (chosen) => choiceFor(home, chosen) ?? [],
  )

/** Forgets all of an agent's, or those whose names go on so. */
export function forgetChoices(home: string, agent: string, kind = ""): void {
  for (const name of entriesOf(join(home, "trusted")))
    if (name.startsWith(prefixOf(agent) + kind)) rmSync(join(home, "trusted", name), { force: true })
}

/** A later word on a chat ends what was chosen for its walk. */
export function choose(home: string, chosen: Chosen, mode: Choice["mode"]): void {
  const walkAt = "walkAt" in chosen ? chosen.walkAt : undefined
  if (walkAt !== undefined) forgetChoices(home, chosen.agent, "walk-")
  else if ("session" in chosen) rmSync(pathOf(home, { ...chosen, walkAt: 0 }), { force: true })
  replaceFile(pathOf(home, chosen), JSON.stringify({ mode, walkAt }))
}
