import { join } from "node:path"
import { importHistory } from "@lull/agents"
import { handleHook } from "@lull/agents/hook"
import { isRecord, parseJson } from "@lull/core/internal"
import { Ledger } from "@lull/ledger"
import { attempt } from "@lull/ledger/internal/append"
import * as Effect from "effect/Effect"
import { HOOKS } from "../../packages/agents/src/hook/list.ts"
import { stepIn } from "../../packages/agents/src/hook/step-pipe.ts"
import { CHATS } from "../../packages/agents/test/chats.ts"
import { DATABASES, openDatabase, writeDatabase } from "../../packages/agents/test/databases.ts"
import { BLOCK_BYTES, frame, raw, run } from "../../packages/agents/test/zstd.ts"
import { jsonLines, write } from "../../test/support/files.ts"
import {
  claudeTranscript,
  codexTranscript,
  EDIT,
  GEMINI_DOCUMENT,
  GEMINI_LINES,
  TODOS,
} from "../transcripts.js"
import { PACKED_ROLLOUT } from "./packed-rollout.js"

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

export async function importOf(folder, home, openDatabase) {
  const effect = Effect.provide(
    importHistory({ env: { HOME: home }, folder, openDatabase }),
    Ledger.at(join(home, "lull")),
  )
  const { problems, skippedLines, events } = await Effect.runPromise(effect)
  if (problems[0]) return JSON.stringify(problems[0])
  return skippedLines > 0 || events === 0 ? "skipped" : undefined
}

const transcripts = (name, ...samples) => ({
  samples,
  read: (bytes, home) => importOf(write(join(home, "transcripts", name), bytes), home),
})

const rollout = codexTranscript("s", [20, 90])
const packed = transcripts(
  "rollout.jsonl.zst",
  Buffer.from(PACKED_ROLLOUT, "base64"),
  frame([raw(rollout), run(" ", 999), raw("\n")]),
  Buffer.concat(rollout.split(/(?<=\n)/).map((line) => frame([raw(line)]))),
)

/** A transcript, and then each byte of the input as a full block: up to 128 GB. */
const expanding = {
  samples: ["\n \n", "  \n"],
  read(bytes, home) {
    const blocks = Array.from(bytes, (byte) => run(String.fromCharCode(byte), BLOCK_BYTES))
    return packed.read(frame([raw(rollout), ...blocks]), home)
  },
}

const timerLine = (hook, n) => `+\tapp\t${hook}\tchat\t${Date.UTC(2026, 2, 2) + n * 1_000}\n`

const timer = transcripts(
  "events-2026-03-02.jsonl",
  ["beforeSubmitPrompt", "afterFileEdit", "preToolUse", "stop"].map(timerLine).join(""),
)

/** A record a line, which is laid out as rows once it has been changed. */
const tablesOf = (kind) => ({
  samples: [jsonLines(kind.records("/nowhere/app"))],
  read(bytes, home) {
    const records = bytes
      .toString()
      .split("\n")
      .map((line) => parseJson(line) ?? line)
    const path = attempt(() => writeDatabase(home, kind, records))
    return path ? importOf(path, home, openDatabase) : "nested too deeply to be written as a row"
  },
})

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
  "step-pipe": {
    samples: [
      ["claude", "PostToolUse", payloadOf("Edit", EDIT), "CLAUDE_PROJECT_DIR=/a", "end", ""].join("\0"),
    ],
    read(bytes, home) {
      const step = stepIn(bytes)
      return step
        ? handleHook({ ...step, env: { HOME: home }, now: Date.UTC(2026, 2, 2) }).fault
        : "no whole step"
    },
  },
  claude: transcripts("s.jsonl", claudeTranscript("s", [0, 90])),
  codex: transcripts("rollout.jsonl", codexTranscript("s", [20, 90])),
  zstd: packed,
  "zstd-expanding": expanding,
  gemini: transcripts("session.jsonl", GEMINI_LINES),
  "gemini-document": transcripts("session-1.json", GEMINI_DOCUMENT),
  ...Object.fromEntries(
    CHATS.map(({ name, path, records }) => [name, transcripts(path, jsonLines(records("/nowhere/app")))]),
  ),
  ...Object.fromEntries(DATABASES.map((kind) => [`${kind.agent}-tables`, tablesOf(kind)])),
  "cursor-timer": timer,
  "cursor-workspaces": {
    samples: ['{"app":"file:///nowhere/app"}', '[{"id":"app","path":"/nowhere/app"}]'],
    read(bytes, home) {
      write(join(home, "transcripts/workspaces.json"), bytes)
      return timer.read(timer.samples[0], home)
    },
  },
}
