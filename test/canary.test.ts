// A marker goes into each text of each adapter's input, and must be in no file that lull stores.

import { mkdirSync, readFileSync } from "node:fs"
import { join, relative } from "node:path"
import { expect, it, onTestFinished, vi } from "vitest"
import { askToContinue } from "../packages/agents/src/continue/index.ts"
import { handleHook } from "../packages/agents/src/hook/index.ts"
import { HOOKS } from "../packages/agents/src/hook/list.ts"
import { CHATS, writeChat } from "../packages/agents/test/chats.ts"
import { DATABASES, openDatabase, writeDatabase } from "../packages/agents/test/databases.ts"
import { claude, codex, gemini, iso, newLedger, T0 } from "../packages/agents/test/support.ts"
import { isRecord } from "../packages/core/src/internal.ts"
import { daemonUser, eventually } from "../packages/daemon/test/running.ts"
import { edf, saved } from "../packages/eeg/test/recordings.ts"
import plugin from "../packages/opencode/src/server.ts"
import { loadSqlite, openToRead } from "../packages/sqlite/src/index.ts"
import { filesUnder, jsonLines, tempDir, textUnder, write } from "./support/files.ts"
import { fetchAfresh } from "./support/http.ts"
import { newUser } from "./support/lull.ts"
import { ntfyStandIn } from "./support/ntfy.ts"
import { homeAt } from "./support/system.ts"

const TEXT = "CANARY in/text"
/** A folder, which `names/` and the import positions may hold. */
const FOLDER = "/nowhere/FINCH"
const FOLDER_FIELDS = new Set(["cwd", "Cwd", "directory", "fsPath", "workspace_roots"])

function expectClean(home, recorded) {
  expect(textUnder(join(home, "ledger"))).toContain(recorded)
  const leaks = filesUnder(home).flatMap((path) => {
    const name = relative(home, path).replaceAll("\\", "/")
    const marks = /^(names|cache\/import)\//.test(name) ? /.*canary.*/gi : /.*(canary|finch).*/gi
    const lines = `${name}\n${readFileSync(path, "latin1")}`.match(marks) ?? []
    return lines.slice(0, 1).map((line) => `${name}: ${line.slice(0, 300)}`)
  })
  expect(leaks).toEqual([])
}

function mapTexts(value, change, field = "") {
  if (typeof value === "string") return change(value, field)
  if (Array.isArray(value)) return value.map((each) => mapTexts(each, change, field))
  if (!isRecord(value)) return value
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, mapTexts(each, change, key)]))
}

/** The input, and a copy for each field with the marker in it. One at a time, so that the rest is understood. */
function marked(input) {
  const fields = new Set([""])
  mapTexts(input, (_, field) => FOLDER_FIELDS.has(field) || fields.add(field))
  return [...fields].map((wanted) =>
    mapTexts(input, (text, field) =>
      FOLDER_FIELDS.has(field) ? FOLDER : field === wanted ? `${text} ${TEXT}` : text,
    ),
  )
}

const texts = (names) => Object.fromEntries(names.split(" ").map((name) => [name, TEXT]))
const TOOL_INPUT = {
  ...texts("file_path filePath path old_string new_string oldString newString content command url pattern"),
  todos: [texts("content status")],
}

it.for(HOOKS)("keeps nothing of $agent's hooks", ({ agent, events }) => {
  const home = tempDir()
  const payload = {
    ...texts("session_id sessionId conversation_id generation_id prompt_id turn_id tool_use_id call_id"),
    ...texts("agentId agentName agent_id agent_name subagent_type permission_mode approval_policy model"),
    ...texts(
      "prompt submitted_prompt text command file_path transcript_path trigger reason message user_email tool_response",
    ),
    ...{ cwd: FOLDER, workspace_roots: [FOLDER], tool_input: TOOL_INPUT, edits: [TOOL_INPUT] },
    ...{ toolArgs: JSON.stringify(TOOL_INPUT), toolResult: texts("resultType textResultForLlm") },
  }
  const tools = [TEXT, `mcp__${TEXT}`, "Edit", "edit", "replace", "apply_patch", "Bash", "TodoWrite"]
  for (const event of Object.keys(events)) {
    for (const tool of tools) {
      const kinds =
        tool === TEXT
          ? texts("status notification_type timestamp")
          : { notification_type: "permission_prompt" }
      const call = { ...payload, ...kinds, tool_name: tool, toolName: tool }
      // A subagent's hooks begin and end no turn.
      for (const each of [call, { ...call, agent_id: undefined }]) {
        const { fault } = handleHook({ agent, event, payload: each, env: { LULL_HOME: home }, now: T0 })
        expect(fault).toBeUndefined()
      }
    }
  }
  for (const type of ["turn.started", "turn.ended"]) expectClean(home, type)
  expect(textUnder(home)).toMatch(/agent\.(acted|busied)/)
})

const chat = claude("s", "s", { gitBranch: "main", version: "2", slug: "a", entrypoint: "cli" })
const TRANSCRIPTS = {
  claude: [
    chat.prompt(0, { permissionMode: "default" }),
    chat.thought(1),
    ...chat.tool(2, 3, "Edit", TOOL_INPUT),
    ...chat.tool(4, 5, "Task", TOOL_INPUT, {}, { toolUseResult: { agentId: "a" } }),
    chat.reply(9),
    chat.duration(9, 9),
    ...chat.turn(20, 30),
  ],
  codex: [
    codex.meta(0, "c", { originator: "cli", git: { branch: "main", repository_url: "u" } }),
    codex.context(0, { approval_policy: "never", model: "m", cwd: "" }),
    ...codex.turn(
      "t",
      1,
      9,
      codex.tool(2, 3, "apply_patch", { input: `*** Update File: ${TEXT}\n+${TEXT}` }),
    ),
    ...codex.turn("u", 20, 30),
  ],
  gemini: [
    gemini.header(),
    gemini.prompt(1),
    gemini.reply(5, { model: "m", toolCalls: [gemini.call(3, "replace", TOOL_INPUT)] }),
    gemini.prompt(20),
    gemini.reply(30),
  ],
}

/** Each copy gets a ledger of its own, where it is no repeat of another. */
async function expectCleanImports(input, importInto) {
  const homes = tempDir()
  for (const [index, copy] of marked(input).entries()) {
    const ledger = newLedger(join(homes, `${index}`))
    await importInto(ledger, copy)
    if (index === 0 || ledger.events().length > 0) expectClean(ledger.home, '"via":"import"')
  }
}

it.for(Object.entries(TRANSCRIPTS))("keeps nothing of the transcripts of %s", ([, records]) =>
  expectCleanImports(records, (ledger, copy) => {
    const folder = join(tempDir(), "FINCH")
    write(join(folder, "a.jsonl"), jsonLines(copy))
    return ledger.run({ folder })
  }),
)

it.for(CHATS)("keeps nothing of the chats of $name", (chat) =>
  expectCleanImports(chat.records(FOLDER), (ledger, copy) => {
    const HOME = join(tempDir(), "FINCH")
    writeChat(HOME, chat, FOLDER, copy)
    return ledger.run({ env: { HOME } })
  }),
)

it("keeps nothing of the files of Cursor's timer", async () => {
  const [folder, ledger] = [tempDir(), newLedger()]
  const lines = ["beforeSubmitPrompt", TEXT, "stop"].map(
    (hook, n) => `+\t${TEXT}\t${hook}\t${TEXT}\t${T0 + n}\n`,
  )
  write(join(folder, "events-2026-03-02.jsonl"), lines.join(""))
  await ledger.run({ folder })
  expectClean(ledger.home, "turn.ended")
})

const toolPart = (start) => ({
  ...{ id: "p", type: "tool", tool: "edit", callID: "c" },
  state: {
    status: "completed",
    input: TOOL_INPUT,
    ...texts("output title"),
    time: { start, end: start + 1 },
  },
})

it.for(DATABASES)("keeps nothing of the tables of $agent", (kind) =>
  expectCleanImports(kind.records(FOLDER), (ledger, records) => {
    const HOME = tempDir()
    writeDatabase(HOME, kind, records)
    return ledger.run({ env: homeAt(HOME), openDatabase })
  }),
)

it("keeps nothing of OpenCode's database", () => {
  const time = { created: T0 + 1_000, completed: T0 + 5_000 }
  const rows = {
    ...{ session: "s", directory: "", title: "t", prompt: "m1", reply: "m2" },
    asked: { role: "user", agent: "build", time: { created: T0 } },
    answered: { role: "assistant", finish: "stop", mode: "build", modelID: "m", time },
    parts: [{ type: "text", text: TEXT }, toolPart(T0 + 2_000)],
  }
  return expectCleanImports(
    rows,
    (ledger, { session, directory, title, prompt, reply, asked, answered, parts }) => {
      const HOME = tempDir()
      mkdirSync(join(HOME, ".local/share/opencode"), { recursive: true })
      const db = loadSqlite(HOME)(join(HOME, ".local/share/opencode/opencode.db"), { readOnly: false })
      db.exec(`PRAGMA synchronous = OFF;
      CREATE TABLE session (id, parent_id, directory, title, time_created, time_updated, permission);
      CREATE TABLE message (id, session_id, time_created, time_updated, data);
      CREATE TABLE part (id, message_id, data)`)
      const put = (table, ...row) =>
        db.prepare(`INSERT INTO ${table} VALUES (${row.map(() => "?")})`).run(...row)
      put("session", session, null, directory, title, T0, T0, null)
      put("message", prompt, session, T0, T0, JSON.stringify(asked))
      put("message", reply, session, time.created, time.completed, JSON.stringify(answered))
      put("part", "p1", prompt, JSON.stringify(parts[0]))
      put("part", "p2", reply, JSON.stringify(parts[1]))
      db.close()
      return ledger.run({ env: homeAt(HOME), openDatabase: (path) => openToRead(HOME, path) })
    },
  )
})

it("keeps nothing of what OpenCode tells the plugin", async () => {
  const home = tempDir()
  vi.stubEnv("LULL_HOME", home)
  onTestFinished(() => void vi.unstubAllEnvs())
  const told = (type, properties) => ({ type, properties: { sessionID: "s", ...properties } })
  const input = {
    sessionID: "s",
    prompt: {
      message: { id: "m", agent: "build", model: texts("providerID modelID") },
      parts: [texts("text")],
    },
    events: [
      told("session.updated", { info: texts("title") }),
      told("session.status", { status: { type: "busy" } }),
      told("permission.asked", { id: "q", ...texts("permission patterns") }),
      told("permission.replied", { requestID: "q", reply: "once" }),
      told("message.part.updated", { part: toolPart(Date.now() + 3_600_000) }),
      told("session.error", { error: texts("name data") }),
      told("session.status", { status: { type: "idle" } }),
    ],
  }
  const client = {
    session: { promptAsync: vi.fn(), abort: vi.fn() },
    tui: { showToast: vi.fn() },
    app: { log: vi.fn() },
  }
  for (const { sessionID, prompt, events } of marked(input)) {
    const hooks = await plugin.server({ client, directory: FOLDER })
    await hooks["chat.message"]?.({ sessionID }, prompt)
    for (const event of events) await hooks.event?.({ event })
    await hooks.dispose?.()
  }
  for (const type of ["turn.blocked", "agent.acted", "turn.ended"]) expectClean(home, type)
})

it("keeps nothing of a prompt that continues an agent", () => {
  const { home, folder, env, store, json } = newUser()
  write(join(home, "config.json"), JSON.stringify({ continue: { claude: "breaks" } }))
  write(join(folder, "idle-prompt.md"), TEXT)
  json(["continue", "trust", "--yes"])
  const now = Date.now()
  const payload = { session_id: TEXT, cwd: folder, prompt: TEXT }
  handleHook({ agent: "claude", event: "UserPromptSubmit", payload, env, now: now - 60_000 })
  store([{ type: "break.started", at: now - 50_000, seconds: 600 }])
  handleHook({ agent: "claude", event: "Stop", payload, env, now })
  const { todo } = askToContinue({ agent: "claude", session: TEXT, folder, env, isAtStop: true, limit: 5 })
  expect(todo).toMatchObject({ prompt: TEXT })
  expectClean(home, "continue.sent")
})

it("keeps nothing of what an editor or a browser sends the daemon", async () => {
  const user = daemonUser()
  const { code } = user.json(["browser", "pair"])
  const typed = { type: "editor.typed", at: Date.now(), edits: 1, linesAdded: 1, linesRemoved: 0 }
  const events = [
    { ...typed, file: "f", language: "go", instance: "w", project: "p", id: "i" },
    { type: "command.ended", at: Date.now(), command: "c", kind: "task", purpose: "test" },
    { type: "user.acted", at: Date.now(), surface: "editor" },
  ]
  for (const copy of [...marked(events), [{ ...events[0], title: TEXT }]])
    await user.call("/events", { events: copy })

  const post = (name, body, token = "") =>
    fetchAfresh(`http://127.0.0.1:${user.listing().port}/extension/${name}?page=CANARY`, {
      method: "POST",
      body: JSON.stringify(body),
      headers: { authorization: `Bearer ${token}`, "content-type": "application/json", "user-agent": TEXT },
    })
  await post("pair", { code: TEXT })
  const { token } = await (await post("pair", { code })).json()
  const bodies = {
    presence: { presence: "typing" },
    act: { action: "pause" },
    lock: { way: "skip", lockAt: 1 },
  }
  for (const [name, body] of Object.entries(bodies)) {
    for (const copy of [...marked(body), { ...body, url: TEXT }]) await post(name, copy, token)
  }
  user.lull(["daemon", "stop"])
  for (const stored of ["editor.typed", '"surface":"browser"', "hold.started"]) expectClean(user.home, stored)
})

it("pushes nothing of a chat, its project or its branch", async () => {
  const { topic, requests } = await ntfyStandIn()
  const user = daemonUser({ notices: { ntfy: topic, callBackSeconds: 0 } })
  const cwd = join(user.folder, "FINCH")
  write(join(cwd, ".git/HEAD"), "ref: refs/heads/CANARY\n")
  write(join(user.folder, ".claude/sessions/1.json"), JSON.stringify({ sessionId: "s", name: TEXT }))
  const input = JSON.stringify({
    session_id: "s",
    cwd,
    tool_input: TOOL_INPUT,
    ...texts("prompt tool_name message"),
  })
  user.startDaemon()
  for (const [count, events] of [["UserPromptSubmit", "PermissionRequest"], ["PostToolUse"]].entries()) {
    for (const event of events) user.lull(["hook", "claude", event], { input })
    await eventually(() => expect(requests).toHaveLength(count + 1))
  }
  user.lull(["daemon", "stop"])
  expect(JSON.stringify(requests)).not.toMatch(/canary|finch/i)
  expectClean(user.home, "notice.pushed")
})

it("keeps nothing of an EEG recording's labels and patient", () => {
  const { home, json } = newUser()
  const recording = edf({ signals: [{ label: TEXT, rate: 256 }] })
  recording.write(`${TEXT} `.repeat(10), 8, "latin1")
  json(["eeg", "import", saved(recording), "--channels", TEXT])
  expectClean(home, "eeg.measured")
})

it("keeps nothing of an ActivityWatch export", () => {
  const { home, folder, json } = newUser()
  const bucket = (type, data) => ({
    ...texts("id name client hostname"),
    type,
    events: [{ id: TEXT, timestamp: iso(0), duration: 120, data: { ...texts("app title url"), ...data } }],
  })
  const buckets = { [TEXT]: bucket("afkstatus", { status: "not-afk" }), window: bucket("currentwindow", {}) }
  json(["import", write(join(folder, "FINCH.json"), JSON.stringify({ buckets }))])
  json(["report", "--period", "all"])
  expectClean(home, "user.acted")
})
