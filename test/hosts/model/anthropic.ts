import { randomUUID } from "node:crypto"
import { say } from "./steps.ts"

const CLAUDE_CALLS = {
  shell: ({ command }) => ["Bash", { command }],
  read: ({ path }) => ["Read", { file_path: path }],
  edit: ({ path, before, after }) => ["Edit", { file_path: path, old_string: before, new_string: after }],
  tool: ({ name, input }) => [name, input],
}

const THOUGHT = [
  { type: "thinking", thinking: "" },
  { type: "thinking_delta", thinking: "CANARY thought" },
  { type: "signature_delta", signature: "c2lnbmVk" },
]

/** A content block as it begins, and what is then added to it. */
function blockOf(step, calls) {
  if (step.kind === "say") {
    return [
      { type: "text", text: "" },
      { type: "text_delta", text: step.text },
    ]
  }
  const [name, input] = calls[step.kind](step)
  return [
    { type: "tool_use", id: `toolu_${randomUUID()}`, name, input: {} },
    { type: "input_json_delta", partial_json: JSON.stringify(input) },
  ]
}

/** The Messages API. `calls` turns a step into the host's own tool and its input. */
export const messagesApi = (calls) => ({
  aside(url, { tools }) {
    if (url.includes("count_tokens")) return { input_tokens: 1 }
    return tools?.length > 0 ? undefined : say("Untitled")
  },

  events({ step, hasThought }, { model }) {
    const usage = { input_tokens: 1, output_tokens: 1 }
    const message = {
      id: `msg_${randomUUID()}`,
      type: "message",
      role: "assistant",
      model,
      content: [],
      usage,
    }
    const blocks = hasThought ? [THOUGHT, blockOf(step, calls)] : [blockOf(step, calls)]
    return [
      { type: "message_start", message },
      ...blocks.flatMap(([block, ...deltas], index) => [
        { type: "content_block_start", index, content_block: block },
        ...deltas.map((delta) => ({ type: "content_block_delta", index, delta })),
        { type: "content_block_stop", index },
      ]),
      { type: "message_delta", delta: { stop_reason: step.kind === "say" ? "end_turn" : "tool_use" }, usage },
      { type: "message_stop" },
    ]
  },
})

export const anthropic = messagesApi(CLAUDE_CALLS)
