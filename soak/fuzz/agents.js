import { join } from "node:path"
import { importHistory } from "@lull/agents"
import { handleHook } from "@lull/agents/hook"
import { isRecord, parseJson } from "@lull/core"
import { Ledger } from "@lull/ledger"
import * as Effect from "effect/Effect"
import { HOOKS } from "../../packages/agents/src/hook/list.ts"
import { write } from "../../test/support/files.ts"
import {
  claudeTranscript,
  codexTranscript,
  EDIT,
  GEMINI_DOCUMENT,
  GEMINI_LINES,
  TODOS,
} from "../transcripts.js"

const payloadOf = (tool_name, tool_input) =>
  JSON.stringify({
    ...{
      session_id: "s",
      cwd: "/nowhere/app",
      prompt: "a",
      prompt_id: "p",
      turn_id: "t",
      permission_mode: "default",
    },
    ...{
      tool_name,
      tool_input,
      tool_use_id: "c",
      tool_response: { error: "a" },
      duration_ms: 9,
      duration: 9,
    },
    ...{ toolName: tool_name, toolArgs: tool_input, timestamp: 1, notification_type: "permission_prompt" },
    ...{
      workspace_roots: ["/nowhere/app"],
      file_path: "a.ts",
      edits: [EDIT],
      status: "completed",
      agent_id: "",
    },
  })

const patch = { command: "*** Begin Patch\n*** Update File: a.ts\n@@\n-a\n+b\n*** End Patch" }

const transcripts = (name, ...samples) => ({
  samples,
  async read(bytes, home) {
    const folder = write(join(home, "transcripts", name), bytes)
    const effect = Effect.provide(
      importHistory({ env: { HOME: home }, folder }),
      Ledger.at(join(home, "lull")),
    )
    const { problems, skippedLines, events } = await Effect.runPromise(effect)
    return problems[0]
      ? JSON.stringify(problems[0])
      : skippedLines > 0 || events === 0
        ? "skipped"
        : undefined
  },
})

const timerLine = (hook, n) => `+\tapp\t${hook}\tchat\t${Date.UTC(2026, 2, 2) + n * 1_000}\n`

export const AGENTS = {
  hooks: {
    samples: [
      payloadOf("Edit", EDIT),
      payloadOf("replace", EDIT),
      payloadOf("TodoWrite", TODOS),
      payloadOf("apply_patch", patch),
    ],
    /** Every hook of every agent gets the payload. */
    read(bytes, home) {
      const payload = parseJson(bytes.toString())
      if (!isRecord(payload)) return "no JSON"
      const faults = HOOKS.flatMap(({ agent, events }) =>
        Object.keys(events).flatMap(
          (event) =>
            handleHook({ agent, event, payload, env: { HOME: home }, now: Date.UTC(2026, 2, 2) }).fault ?? [],
        ),
      )
      return faults.length > 0 ? [...new Set(faults)].join(" ") : undefined
    },
  },
  claude: transcripts("s.jsonl", claudeTranscript("s", [0, 90])),
  codex: transcripts("rollout.jsonl", codexTranscript("s", [20, 90])),
  gemini: transcripts("session.jsonl", GEMINI_LINES),
  "gemini-document": transcripts("session-1.json", GEMINI_DOCUMENT),
  "cursor-timer": transcripts(
    "events-2026-03-02.jsonl",
    ["beforeSubmitPrompt", "afterFileEdit", "preToolUse", "stop"].map(timerLine).join(""),
  ),
}
