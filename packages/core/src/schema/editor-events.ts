import * as Schema from "effect/Schema"
import { COMMAND_KINDS, EDITOR_COMMANDS, GIT_ACTIONS, PASTE_SIZES, PURPOSES } from "../events/vocabulary.ts"
import { amount, event, file, instance, openWords, optional, text } from "./event-parts.ts"

const lines = { linesAdded: amount("Lines added."), linesRemoved: amount("Lines removed.") }
const edits = { file, edits: amount("Changes to the text."), ...lines }
const language = optional(text("The editor's id for the file's language."))
const command = text("A random id that pairs a start with its end.")
const kind = openWords(COMMAND_KINDS, "terminal")

/** What an editor reports. Counts are summed over at most 2 s, and dated at the last of them. */
export const EDITOR_EVENTS = [
  event("editor.typed", "Your own edits: up to 8 characters each, in the focused editor.", {
    ...edits,
    instance: optional(instance),
    language,
  }),
  event("editor.edited", "Edits that were not typed, pasted or undone. Whose they are is not known.", {
    ...edits,
    language,
  }),
  event("editor.saved", "You saved a file.", { file }),
  event("editor.undone", "You undid or redid edits.", {
    file,
    undos: amount("Undos."),
    redos: amount("Redos."),
  }),
  event("editor.pasted", "A block of text arrived at your cursor.", {
    file,
    size: Schema.Literal(...PASTE_SIZES),
    ...lines,
  }),
  event("editor.completed", "You accepted an AI completion.", { file, linesAdded: lines.linesAdded }),
  event("editor.moved", "You moved about in a file.", {
    file,
    jumps: amount("Cursor jumps over 20 lines."),
    scrolls: amount("Scrolls."),
  }),
  event("editor.diagnosed", "A file's diagnostics changed, to these numbers.", {
    file,
    errors: amount("Errors."),
    warnings: amount("Warnings."),
    hints: amount("Hints and notes."),
  }),
  event("editor.commanded", "You used an editor command of this kind.", {
    kind: Schema.Literal(...EDITOR_COMMANDS),
  }),
  event("editor.switched", "Another file got the focus.", { file, language }),
  event("editor.arranged", "The layout changed, to these numbers.", {
    editors: amount("Visible editors."),
    groups: amount("Tab groups."),
  }),
  event("window.opened", "An editor window began to report.", {
    instance,
    host: text('Such as "vscode" or "cursor".'),
    remote: optional(text('The kind of remote, such as "ssh-remote" or "wsl".')),
    shell: optional(text('The name of a well-known shell, such as "zsh".')),
    ui: text('"desktop" or "web".'),
  }),
  event("window.focused", "An editor window got the focus.", { instance }),
  event("window.blurred", "It lost the focus.", { instance }),
  event("window.closed", "It was closed, and its commands with it.", { instance }),
  event("debug.started", "A debug session began.", {}),
  event("debug.ended", "A debug session ended.", {}),
  event("breakpoints.changed", "Breakpoints were set or removed.", {
    breakpoints: amount("How many there are now."),
  }),
  event("terminal.opened", "A terminal was opened in the editor.", {}),
  event("terminal.closed", "A terminal was closed.", {}),
  event("terminal.focused", "Another terminal became the active one.", {}),
  event("command.started", "A task or a terminal command of yours began.", {
    command,
    kind,
    instance: optional(instance),
    cli: optional(text('The known agent CLI that it runs, such as "claude" or "aider".')),
    cliOf: optional(text("The agent that this CLI belongs to, where its hooks report under another name.")),
  }),
  event("command.ended", "A task or a terminal command of yours ended.", {
    command: optional(command),
    kind: optional(kind),
    purpose: optional(Schema.Literal(...PURPOSES)),
    exitCode: optional(
      Schema.Number.pipe(Schema.int()).annotations({
        title: "a whole number",
        description: "If it is known.",
      }),
    ),
  }),
  event("disk.changed", "Files changed on disk, and not by a save in the editor.", {
    file: text("A keyed hash of the path of the first of them."),
    files: amount("How many files."),
    changes: amount("How many changes."),
  }),
  event("git.acted", "Something was done in a git repository.", {
    action: Schema.Literal(...GIT_ACTIONS),
    files: optional(amount("How many files a commit holds, if `git.committed` has told of them.")),
  }),
  event("git.committed", "A file went into the commit that follows.", { file }),
] as const
