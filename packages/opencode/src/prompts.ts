import type { Act } from "@lull/agents/internal/continue"
import { fieldsOf, textOf } from "@lull/agents/internal/opencode"
import type { Prompt } from "./chat.ts"

const MARK = { lull: "continue" }
const AFTER_SUBAGENT = "A subagent has been given the next task. Report what came of it."

/** The parts of a prompt of lull's. Only a text part can carry the mark. */
export function partsOf({ prompt, subagent }: Extract<Act, { act: "send" }>): object[] {
  if (subagent === undefined) return [{ type: "text", text: prompt, metadata: MARK }]
  return [
    { type: "subtask", agent: subagent, description: "Continue", prompt },
    { type: "text", text: AFTER_SUBAGENT, metadata: MARK },
  ]
}

/** Whether these arguments are those of `opencode run`, which has a server of its own. */
export const isRun = (args: readonly string[]) =>
  args.includes("run") && !args.some((arg) => ["--mini", "--interactive", "-i"].includes(arg))

/** Whether they are those of a server that `opencode run` may attach to. */
export const isServe = (args: readonly string[]) => args.includes("serve") || args.includes("web")

/** OpenCode prompts too, with nothing but synthetic parts, when a subagent in the background is done. */
export function promptOf(message: unknown, parts: unknown, at: number, isFromRun: boolean): Prompt {
  const { id, agent, model } = fieldsOf(message)
  const { providerID, modelID, variant } = fieldsOf(model)
  const all = Array.isArray(parts) ? parts.map(fieldsOf) : []
  const isMachine = all.some(({ metadata }) => fieldsOf(metadata).lull) || all.every((part) => part.synthetic)
  const voice = { agent, model: { providerID, modelID }, variant }
  return { id: textOf(id) ?? String(at), at, by: isMachine || isFromRun ? "machine" : "human", voice }
}
