import type { Input } from "../events/event.ts"

export const SUMS = [
  "typedEdits",
  "typedLinesAdded",
  "typedLinesRemoved",
  "untypedEdits",
  "untypedLinesAdded",
  "untypedLinesRemoved",
  "pastes",
  "pastedLinesAdded",
  "pastedLinesRemoved",
  "completions",
  "completedLines",
  "saves",
  "undos",
  "redos",
  "jumps",
  "scrolls",
  "fileSwitches",
  "diagnosticChanges",
  "layoutChanges",
  "breakpointChanges",
  "windowsOpened",
  "windowsFocused",
  "windowsBlurred",
  "windowsClosed",
  "debugStarts",
  "debugEnds",
  "terminalsOpened",
  "terminalsFocused",
  "terminalsClosed",
  "tasks",
  "terminalCommands",
  "commandsEnded",
  "commandsFailed",
  "diskChanges",
  "diskFiles",
] as const
/** Levels, which would mean nothing added up. The highest is kept. */
export const PEAKS = ["errors", "warnings", "hints", "editors", "groups", "breakpoints"] as const
/** Lists of names, each with a count. A language counts its edits, which are none if it was only looked at. */
export const LISTS = [
  "pasteSizes",
  "editorCommands",
  "gitActions",
  "agentClis",
  "languages",
  "hosts",
  "remotes",
  "shells",
  "uis",
] as const

export type Sum = (typeof SUMS)[number]
export type Peak = (typeof PEAKS)[number]
export type List = (typeof LISTS)[number]

/** What one event adds to its day. */
export type Marks = {
  readonly sums?: Partial<Record<Sum, number>>
  readonly peaks?: Partial<Record<Peak, number>>
  readonly names?: Partial<Record<List, string | undefined>>
  /** What each name counts for, if not 1. */
  readonly weight?: number
}

/** Nothing for an event that no editor reports. */
export function marksOf(event: Input): Marks | undefined {
  switch (event.type) {
    case "editor.typed":
      return {
        sums: {
          typedEdits: event.edits,
          typedLinesAdded: event.linesAdded,
          typedLinesRemoved: event.linesRemoved,
        },
        names: { languages: event.language },
        weight: event.edits,
      }
    case "editor.edited":
      return {
        sums: {
          untypedEdits: event.edits,
          untypedLinesAdded: event.linesAdded,
          untypedLinesRemoved: event.linesRemoved,
        },
        names: { languages: event.language },
        weight: event.edits,
      }
    case "editor.pasted":
      return {
        sums: { pastes: 1, pastedLinesAdded: event.linesAdded, pastedLinesRemoved: event.linesRemoved },
        names: { pasteSizes: event.size },
      }
    case "editor.completed":
      return { sums: { completions: 1, completedLines: event.linesAdded } }
    case "editor.saved":
      return { sums: { saves: 1 } }
    case "editor.undone":
      return { sums: { undos: event.undos, redos: event.redos } }
    case "editor.moved":
      return { sums: { jumps: event.jumps, scrolls: event.scrolls } }
    case "editor.diagnosed":
      return {
        sums: { diagnosticChanges: 1 },
        peaks: { errors: event.errors, warnings: event.warnings, hints: event.hints },
      }
    case "editor.commanded":
      return { names: { editorCommands: event.kind } }
    case "editor.switched":
      return { sums: { fileSwitches: 1 }, names: { languages: event.language }, weight: 0 }
    case "editor.arranged":
      return { sums: { layoutChanges: 1 }, peaks: { editors: event.editors, groups: event.groups } }
    case "window.opened":
      return {
        sums: { windowsOpened: 1 },
        names: { hosts: event.host, remotes: event.remote, shells: event.shell, uis: event.ui },
      }
    case "window.focused":
      return { sums: { windowsFocused: 1 } }
    case "window.blurred":
      return { sums: { windowsBlurred: 1 } }
    case "window.closed":
      return { sums: { windowsClosed: 1 } }
    case "debug.started":
      return { sums: { debugStarts: 1 } }
    case "debug.ended":
      return { sums: { debugEnds: 1 } }
    case "breakpoints.changed":
      return { sums: { breakpointChanges: 1 }, peaks: { breakpoints: event.breakpoints } }
    case "terminal.opened":
      return { sums: { terminalsOpened: 1 } }
    case "terminal.focused":
      return { sums: { terminalsFocused: 1 } }
    case "terminal.closed":
      return { sums: { terminalsClosed: 1 } }
    case "command.started":
      return {
        sums: event.kind === "task" ? { tasks: 1 } : { terminalCommands: 1 },
        names: { agentClis: event.cli },
      }
    case "command.ended":
      return { sums: { commandsEnded: 1, commandsFailed: event.exitCode ? 1 : 0 } }
    case "disk.changed":
      return { sums: { diskChanges: event.changes, diskFiles: event.files } }
    case "git.acted":
      return { names: { gitActions: event.action } }
    default:
      return undefined
  }
}
