import type { Prompter } from "@lull/core/internal"
import { fieldsOf, textOf } from "../steps/step.ts"

const FROM_MACHINE = /^\s*<(task-notification|teammate-message)/
const INTERRUPT = /^\s*\[Request interrupted by user/
const OUTPUT = /^\s*(<local-command-|<bash-stdout|<bash-stderr|Stop hook feedback)/

export const isMachinePrompt = (text: string) => FROM_MACHINE.test(text)

/** `sdk-cli`, `sdk-ts` and `sdk-py`: a program runs the agent, and nobody need be there. */
export const isHeadless = (entrypoint: unknown) => textOf(entrypoint)?.startsWith("sdk") ?? false

function firstText(content: unknown): string {
  if (!Array.isArray(content)) return textOf(content) ?? ""
  return textOf(content.map(fieldsOf).find(({ type }) => type === "text")?.text) ?? ""
}

/** What a `user` record is, if it holds no tool result. */
export function kindOfUserRecord(record: Record<string, unknown>): Prompter | "interrupt" | "aside" {
  if (record.isMeta === true || record.isCompactSummary === true) return "aside"
  const text = firstText(fieldsOf(record.message).content)
  if (INTERRUPT.test(text)) return "interrupt"
  const origin = fieldsOf(record.origin).kind ?? "human"
  if (origin !== "human" || record.promptSource === "system" || isMachinePrompt(text)) return "machine"
  return OUTPUT.test(text) ? "aside" : "human"
}
