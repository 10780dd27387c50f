import type { Env } from "@lull/ledger/append"
import { structuredPatch } from "diff"
import type { Agent, AgentName } from "../agents.ts"
import type { Profile } from "../hook/hooks.ts"
import type { Draft } from "./draft.ts"
import { lineBreakOf } from "./edits.ts"
import { addVersion, entriesFor, entriesIn, setEntries, takeVersion } from "./entries.ts"
import * as file from "./file.ts"
import { type Receipt, readReceipt, writeReceipt } from "./receipt.ts"
import { addStatusLine, hasStatusLine, takeStatusLine } from "./status-line.ts"
import { rootOf } from "./tree.ts"

export type Wish = {
  readonly home: string
  readonly env: Env
  /** A project's folder. Without one, the hooks are the user's. */
  readonly project?: string | undefined
  /** Null takes out all that is lull's. */
  readonly profile: Profile | null
  /** Adds the status line, where the agent has one. One that is there stays either way. */
  readonly statusLine?: boolean | undefined
  readonly dryRun?: boolean | undefined
}

export type Change = {
  readonly agent: AgentName
  readonly title: string
  readonly path: string
  readonly outcome: "created" | "changed" | "removed" | "unchanged" | "failed"
  /** The events that lull's hooks are on afterwards. */
  readonly events: readonly string[]
  readonly statusLine: boolean
  /** The lines that differ, as in a unified diff. */
  readonly diff: readonly string[]
  readonly fault: string | null
}

/** What a file held that had no JSON in it, and how many folders were made for one that was missing. */
const BLANK_NOTE = "blank file"
const MISSING_NOTE = "missing file"

const withEmptyObject = (blank: string) =>
  `${blank}${/^\ufeff?$|\n$/.test(blank) ? "" : lineBreakOf(blank)}{}${lineBreakOf(blank)}`

function installed(draft: Draft, agent: Agent, profile: Profile, { home, statusLine }: Wish): string {
  if (!rootOf(draft.text)) {
    draft.receipt.set(BLANK_NOTE, draft.text)
    draft.text = withEmptyObject(draft.text)
  }
  addVersion(draft, agent)
  setEntries(draft, agent, entriesFor(home, agent, profile))
  if (agent.install.hasStatusLine && (statusLine || hasStatusLine(draft.text))) addStatusLine(draft, home)
  return draft.text
}

/** `undefined` where there should be no file. */
function uninstalled(draft: Draft, agent: Agent): string | undefined {
  takeStatusLine(draft)
  setEntries(draft, agent, [])
  takeVersion(draft)
  const blank = draft.receipt.get(BLANK_NOTE)
  if (blank === undefined || draft.text.trim() !== withEmptyObject(blank).trim()) return draft.text
  return draft.receipt.has(MISSING_NOTE) ? undefined : blank
}

function edit(agent: Agent, wish: Wish, target: string) {
  const before = file.readHooksFile(target)
  const text = before ?? ""
  const isInstalled = entriesIn(text, agent).length > 0 || hasStatusLine(text)
  // A receipt is only good for as long as the file holds what it tells of.
  const receipt: Receipt = isInstalled ? readReceipt(wish.home, target) : new Map()
  if (before === undefined) receipt.set(MISSING_NOTE, String(file.missingFolders(target)))
  const draft = { text, receipt }
  if (wish.profile) return { before, receipt, after: installed(draft, agent, wish.profile, wish) }
  return { before, receipt, after: isInstalled ? uninstalled(draft, agent) : before }
}

function save({ home, profile }: Wish, target: string, after: string | undefined, receipt: Receipt) {
  // At no moment does the file hold entries that have no receipt.
  if (profile) writeReceipt(home, target, receipt)
  if (after === undefined) file.removeHooksFile(target, Number(receipt.get(MISSING_NOTE)))
  else file.writeHooksFile(target, after)
  if (!profile) writeReceipt(home, target, new Map())
}

const diffOf = (before = "", after = "") =>
  structuredPatch("", "", before, after, "", "", { context: 0 }).hunks.flatMap(({ newStart, lines }) => [
    `@@ line ${newStart}`,
    ...lines.filter((line) => !line.startsWith("\\")).map((line) => line.trimEnd()),
  ])

function outcomeOf(before: string | undefined, after: string | undefined): Change["outcome"] {
  if (before === after) return "unchanged"
  return before === undefined ? "created" : after === undefined ? "removed" : "changed"
}

/** Installs or uninstalls in one file. It never throws: a file that cannot be changed is left as it is. */
export function changeHooks(agent: Agent, wish: Wish): Change {
  const path = file.hooksFile(agent, wish.env, wish.project)
  const subject = { agent: agent.name, title: agent.title, path }
  try {
    const target = file.targetOf(path)
    const { before, after, receipt } = edit(agent, wish, target)
    // Parsing the result first means that no slip in an edit can reach the disk.
    const events = entriesIn(after ?? "", agent).map(({ event }) => event)
    if (after !== before) file.checkWritable(target)
    if (after !== before && !wish.dryRun) save(wish, target, after, receipt)
    const [outcome, statusLine] = [outcomeOf(before, after), hasStatusLine(after ?? "")]
    return { ...subject, outcome, events, statusLine, diff: diffOf(before, after), fault: null }
  } catch (error) {
    const fault = file.faultIn(path, error)
    return { ...subject, outcome: "failed", events: [], statusLine: false, diff: [], fault }
  }
}
