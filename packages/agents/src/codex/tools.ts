import type { Action } from "@lull/core/internal"
import { type Edit, fieldsOf, type StepOf, tasksLeftIn, textOf } from "../steps/step.ts"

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

const FILE_HEADER = /^\*\*\* (?:Add|Update|Delete) File: (.+)$/m

/** A patch can touch several files. It is one step, under the first of them. */
export function editOfPatch(patch: string): Edit {
  const linesStarting = (sign: string) => patch.split(`\n${sign}`).length - 1
  const path = FILE_HEADER.exec(patch)?.[1]?.trim()
  return { path, linesAdded: linesStarting("+"), linesRemoved: linesStarting("-") }
}

export const stepOf: StepOf = (tool, input) => {
  if (tool === "update_plan") return { action: "tool", tasksLeft: tasksLeftIn(fieldsOf(input()).plan) }
  if (tool !== "apply_patch") return { action: ACTIONS.get(tool) ?? (tool.includes("__") ? "mcp" : "tool") }
  const patch = input()
  return { action: "edit", edit: editOfPatch(textOf(patch) ?? textOf(fieldsOf(patch).input) ?? "") }
}
