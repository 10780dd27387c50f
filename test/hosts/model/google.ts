const call = (name, args) => ({ functionCall: { name, args } })

const PARTS = {
  say: ({ text }) => ({ text }),
  shell: ({ command }) => call("run_shell_command", { command }),
  read: ({ path }) => call("read_file", { file_path: path }),
  edit: ({ path, before, after }) =>
    call("replace", { file_path: path, instruction: "CANARY", old_string: before, new_string: after }),
  tool: ({ name, input }) => call(name, input),
}

const THOUGHT = { thought: true, text: "**CANARY** thought" }

const answer = (parts) => ({
  candidates: [{ index: 0, content: { role: "model", parts }, finishReason: "STOP" }],
  usageMetadata: { promptTokenCount: 1, candidatesTokenCount: 1, totalTokenCount: 2 },
})

/** The Gemini API, as Gemini CLI uses it. Only turns are streamed. */
export const google = {
  aside(url) {
    if (url.includes(":countTokens")) return { totalTokens: 1 }
    return url.includes(":streamGenerateContent") ? undefined : answer([{ text: "{}" }])
  },

  events: ({ step, hasThought }) => [
    ...(hasThought ? [{ candidates: [{ index: 0, content: { role: "model", parts: [THOUGHT] } }] }] : []),
    answer([PARTS[step.kind](step)]),
  ],
}
