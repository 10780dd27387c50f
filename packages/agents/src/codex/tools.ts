import type { Action } from "@lull/core/internal"
import { byFile, type Edit, fieldsOf, type StepOf, tasksLeftIn, textOf } from "../steps/step.ts"

const ACTIONS = new Map<string, Action>([
  ["exec_command", "shell"],
  ["shell", "shell"],
  ["shell_command", "shell"],
  ["local_shell", "shell"],
  ["read_file", "read"],
  ["list_dir", "read"],
  ["grep_files", "read"],
  ["view_image", "read"],
])

const FILE_HEADER = /^\*\*\* (?:Add|Update|Delete) File: /m
const MOVED_TO = /^\*\*\* Move to: (.+)$/m

/** What a patch does to each file. */
export function editsOfPatch(patch: string): Edit[] {
  const [before = "", ...files] = patch.split(FILE_HEADER)
  const editOf = (text: string, path: string | undefined) => {
    const linesStarting = (sign: string) => text.split(`\n${sign}`).length - 1
    return { path: path?.trim(), linesAdded: linesStarting("+"), linesRemoved: linesStarting("-") }
  }
  if (files.length === 0) return [editOf(before, undefined)]
  return byFile(files.map((text) => editOf(text, MOVED_TO.exec(text)?.[1] ?? text.split("\n", 1)[0])))
}

export const stepOf: StepOf = (tool, input) => {
  if (tool === "update_plan") return { action: "tool", tasksLeft: tasksLeftIn(fieldsOf(input()).plan) }
  if (tool !== "apply_patch") return { action: ACTIONS.get(tool) ?? (tool.includes("__") ? "mcp" : "tool") }
  const patch = input()
  return { action: "edit", edits: editsOfPatch(textOf(patch) ?? textOf(fieldsOf(patch).input) ?? "") }
}

/** Whether the status of a tool's item says that it did not do its work. */
export const isFailure = (status: unknown) => status === "failed" || status === "declined"
