import { type Action, sumBy } from "@lull/core/internal"
import { type Edit, fieldsOf, replacement, type StepOf, tasksLeftIn, textOf } from "../steps/step.ts"

const ACTIONS = new Map<string, Action>([
  ["Bash", "shell"],
  ["PowerShell", "shell"],
  ["Read", "read"],
  ["Glob", "read"],
  ["Grep", "read"],
  ["LS", "read"],
  ["NotebookRead", "read"],
  ["Edit", "edit"],
  ["MultiEdit", "edit"],
  ["Write", "edit"],
  ["NotebookEdit", "edit"],
])

export const asksYou = (tool: string) => tool === "AskUserQuestion" || tool === "ExitPlanMode"
export const startsSubagent = (tool: string) => tool === "Agent" || tool === "Task"

function editOf(input: Record<string, unknown>): Edit {
  const path = textOf(input.file_path ?? input.notebook_path)
  const parts = (Array.isArray(input.edits) ? input.edits.map(fieldsOf) : [input]).map((part) =>
    replacement(path, part.old_string, part.new_string ?? part.content ?? part.new_source),
  )
  return {
    path,
    linesAdded: sumBy(parts, (part) => part.linesAdded),
    linesRemoved: sumBy(parts, (part) => part.linesRemoved),
  }
}

export const stepOf: StepOf = (tool, input) => {
  if (tool === "TodoWrite") return { action: "tool", tasksLeft: tasksLeftIn(fieldsOf(input()).todos) }
  const action = ACTIONS.get(tool) ?? (tool.startsWith("mcp__") ? "mcp" : "tool")
  return action === "edit" ? { action, edit: editOf(fieldsOf(input())) } : { action }
}
