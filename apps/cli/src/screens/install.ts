import { AGENTS, type Change } from "@lull/agents/internal"
import type { AllUninstalled, Installed } from "@lull/operations"
import { indent, padEnd, wrap } from "../terminal/layout.ts"
import { columns } from "../terminal/output.ts"
import { bold, dim, green, red, yellow } from "../terminal/style.ts"
import { printable } from "../terminal/text.ts"
import { count } from "../terminal/words.ts"

const TITLE_WIDTH = Math.max(...AGENTS.map(({ title }) => title.length))

const VERBS = {
  created: ["created", "would create"],
  changed: ["changed", "would change"],
  removed: ["removed", "would remove"],
  unchanged: ["up to date:", "up to date:"],
  failed: ["left alone:", "left alone:"],
} as const

export const NONE_FOUND = `Found no agent. To install for one all the same, name it: lull install ${AGENTS.map(({ name }) => name).join("|")}`

export function changeLine({ title, outcome, path, events, statusLine }: Change, dryRun: boolean): string {
  const verb = (outcome === "failed" ? red : dim)(VERBS[outcome][dryRun ? 1 : 0])
  const holds =
    events.length > 0 ? ` (${count(events.length, "hook")}${statusLine ? ", status line" : ""})` : ""
  return `${bold(padEnd(`${title}:`, TITLE_WIDTH + 1))} ${verb} ${printable(path)}${dim(holds)}`
}

export const noteLines = (notes: readonly string[]) =>
  notes.flatMap((note) => wrap(note, columns()).map(yellow))

const diffLine = (line: string) =>
  (line.startsWith("+") ? green : line.startsWith("-") ? red : dim)(printable(line.replaceAll("\t", "  ")))

const changesScreen = ({ changes, notes, dryRun }: Installed, more: readonly string[] = []) => [
  ...changes.flatMap((change) => [
    changeLine(change, dryRun),
    ...(dryRun ? indent(change.diff.map(diffLine)) : []),
  ]),
  ...more,
  ...(notes.length > 0 ? ["", ...noteLines(notes)] : []),
  ...(dryRun ? ["", "This was a dry run: nothing was written."] : []),
]

export const installedScreen = (result: Installed) =>
  result.changes.length > 0 ? changesScreen(result) : wrap(NONE_FOUND, columns())

export function uninstalledScreen(result: Installed): string[] {
  const changes = result.changes.filter(({ outcome }) => outcome !== "unchanged")
  return changes.length > 0
    ? changesScreen({ ...result, changes })
    : [
        "Found none of lull's hooks to take out.",
        "For those of a project, add --project <folder>. For all of lull but your data, add --all.",
      ]
}

/** `LULL_HOME` may be a folder that holds your own files too. */
const dataStays = (folder: string) =>
  `Your data stays in ${printable(folder)}. To be rid of it too, delete ${folder.endsWith(".lull") ? "that folder" : "lull's files there"}.`

export function allUninstalledScreen(result: AllUninstalled): string[] {
  const { dryRun, daemonStopped, removed, data } = result
  const changes = result.changes.filter(({ outcome }) => outcome !== "unchanged")
  const done = [
    ...(daemonStopped ? [`${dryRun ? "Would stop" : "Stopped"} the daemon.`] : []),
    ...removed.map((path) => `${dryRun ? "Would remove" : "Removed"} ${printable(path)}`),
  ]
  return changesScreen({ ...result, changes }, [
    ...(changes.length + done.length > 0 ? done : ["Found nothing of lull's to take out."]),
    ...(data ? ["", dataStays(data)] : []),
  ])
}
