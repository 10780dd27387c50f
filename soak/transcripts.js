// Small transcripts of each agent, for the fuzzer to change and for imports to be killed over.
import { claude, codex, gemini } from "../packages/agents/test/support.ts"
import { jsonLines } from "../test/support/files.ts"

export const EDIT = { file_path: "src/cart.ts", old_string: "a", new_string: "b\nc" }
export const TODOS = { todos: [{ content: "a", status: "pending" }] }

/** A turn at each of `starts`, in seconds. */
export function claudeTranscript(session, starts, cwd = "/nowhere/app") {
  const { prompt, thought, tool, reply, duration } = claude(session, session, { cwd })
  const turn = (at) => [
    prompt(at),
    thought(at + 1),
    ...tool(at + 2, at + 9, "Edit", EDIT),
    ...tool(at + 10, at + 11, "TodoWrite", TODOS),
    ...tool(at + 12, at + 40, "Bash", { command: "true" }),
    reply(at + 50),
    duration(at + 50, 50),
  ]
  return jsonLines(starts.flatMap(turn))
}

export function codexTranscript(session, starts) {
  const steps = (at) => [
    ...codex.tool(at + 2, at + 9, "exec_command", { cmd: "true" }),
    ...codex.tool(at + 10, at + 11, "update_plan", { plan: [{ step: "a", status: "pending" }] }),
  ]
  const turns = starts.flatMap((at) => codex.turn(`${session}-${at}`, at, at + 30, steps(at)))
  return jsonLines([codex.meta(starts[0] - 10, session), ...turns])
}

const toolCalls = [gemini.call(8, "replace", EDIT), gemini.call(9, "write_todos", TODOS)]
const messages = [
  gemini.prompt(0),
  gemini.reply(5, { thoughts: [{}], toolCalls }),
  gemini.prompt(60),
  gemini.reply(70),
]
export const GEMINI_LINES = jsonLines([gemini.header(), ...messages, { $set: { messages } }])
export const GEMINI_DOCUMENT = JSON.stringify({ ...gemini.header(), messages }, null, 2)
