import {
  asks,
  blockStop,
  compactionEnd,
  compactionStart,
  mayGoOn,
  sessionEnd,
  sessionStart,
  subagentOf,
  subagentStart,
  subagentStop,
  wentOn,
} from "../hook/common.ts"
import {
  amountOf,
  type Call,
  type Hook,
  type Hooks,
  idFrom,
  type Payload,
  type Sighting,
} from "../hook/hooks.ts"
import { outputsOfServers } from "../live/listeners.ts"
import { isAlive } from "../live/processes.ts"
import { subagentName, turnEndId, turnStartId } from "../steps/ids.ts"
import { knownMode } from "../steps/modes.ts"
import { MCP_QUESTIONS } from "../steps/questions.ts"
import { isServer, mayBeServer } from "../steps/servers.ts"
import { asText, fieldsOf, type Step, textOf } from "../steps/step.ts"
import { claudeChatName, claudeHostState } from "./host.ts"
import { isHeadless, isMachinePrompt } from "./prompts.ts"
import { asksYou, stepOf } from "./tools.ts"

/** Claude Code overrules a stop hook that blocks more often than this in a row. */
const MAX_BLOCKED_STOPS = 8

const toolOf = (payload: Payload) => textOf(payload.tool_name) ?? ""

/** Enough to tell prompts apart, and less than a scheduled one is cut to. */
const PROMPT_HEAD = 200
/** More than any chat has at once. */
const MAX_LISTED = 32

const turnOf = (payload: Payload) => idFrom(turnStartId, payload.prompt_id)
const listed = (list: unknown) => (Array.isArray(list) ? list.slice(0, MAX_LISTED).map(fieldsOf) : undefined)
const promptMark = ({ keyedHash }: Call, prompt: unknown) => keyedHash(textOf(prompt)?.slice(0, PROMPT_HEAD))

/** A prompt's id alone is not its own: what is typed during a turn has it too, and so may the next chat's first. */
function started(call: Call): Sighting[] {
  const { payload, env, keyedHash } = call
  const isMachine =
    (isHeadless(env.CLAUDE_CODE_ENTRYPOINT) && env.CLAUDE_CODE_SESSION_ATTENDED !== "1") ||
    isMachinePrompt(textOf(payload.prompt) ?? "") ||
    /wakeup|system/.test(`${payload.source}`) ||
    call.note().scheduled?.includes(promptMark(call, payload.prompt))
  const turn = turnOf(payload)
  const id = turn && keyedHash(payload.session_id, turn, payload.prompt)
  return [
    {
      type: "turn.started",
      by: isMachine ? "machine" : "human",
      mode: knownMode(payload.permission_mode),
      turn,
      id,
    },
  ]
}

/** Those that run in the background and will end. A command prints to a file that is named after its task. */
function awaitedTasks({ payload, note }: Call) {
  const running = listed(payload.background_tasks)?.filter(
    ({ status, command }) => !/completed|failed|killed/.test(asText(status)) && !isServer(command),
  )
  const unsure = running?.filter(({ command }) => mayBeServer(command)) ?? []
  const host = unsure.length > 0 ? note().process : undefined
  const outputs = host && isAlive(host) ? outputsOfServers(host.pid) : []
  const listens = ({ id }: Payload) => outputs.some((path) => path.endsWith(`/${asText(id)}.output`))
  return running?.filter((task) => !(unsure.includes(task) && listens(task)))
}

function stopped(call: Call): Sighting[] {
  const { payload } = call
  const scheduled = listed(payload.session_crons)?.map(({ prompt }) => promptMark(call, prompt))
  if (scheduled && (scheduled.length > 0 || call.note().scheduled?.length)) call.addNote({ scheduled })
  const background = awaitedTasks(call)?.map(({ id }) => subagentName(asText(id)))
  // A turn can stop more than once, so its own id is not enough.
  const id = turnEndId(`${textOf(payload.session_id)}:${call.now}`)
  return [
    ...wentOn(payload),
    { type: "turn.ended", outcome: "done", mayGoOn: mayGoOn(payload), asks: asks(payload), background, id },
  ]
}

/** Two hooks tell of one Esc. */
function interrupted({ payload }: Call): Sighting[] {
  const turn = turnOf(payload)
  return [
    { type: "turn.ended", outcome: "interrupted", id: turn && turnEndId(`${payload.session_id}:${turn}`) },
  ]
}

const ofParent =
  (read: Hook["read"]): Hook["read"] =>
  (call) =>
    subagentOf(call.payload) ? [] : read(call)

const blocked = ({ payload }: Call): Sighting[] => [
  {
    type: "turn.blocked",
    on: asksYou(toolOf(payload)) ? "question" : "permission",
    subagent: subagentOf(payload),
    turn: turnOf(payload),
  },
]

function afterTool({ payload, stepped }: Call, step: Step): Sighting[] {
  const more = { tookMs: amountOf(payload.duration_ms), subagent: subagentOf(payload), turn: turnOf(payload) }
  const acted = stepped(textOf(payload.tool_use_id), step, more)
  return asksYou(toolOf(payload)) ? [{ type: "turn.resumed" }, ...acted] : acted
}

const NOTICES = new Map<unknown, Sighting>([
  ["permission_prompt", { type: "turn.blocked", on: "permission" }],
  ["elicitation_dialog", { type: "turn.blocked", on: "question" }],
  ["elicitation_url_dialog", { type: "turn.blocked", on: "question" }],
  ["idle_prompt", { type: "agent.idled" }],
])

const inBackground = { variables: ["CLAUDE_PROJECT_DIR"] }

const events: Record<string, Hook> = {
  UserPromptSubmit: { in: "each", read: ofParent(started) },
  Stop: { in: "each", read: ofParent(stopped) },
  StopFailure: { in: "each", read: ofParent(() => [{ type: "turn.ended", outcome: "failed" }]) },
  Interrupt: { in: "each", read: ofParent(interrupted) },
  PermissionRequest: { in: "timer", read: blocked },
  PreToolUse: {
    in: "timer",
    matcher: `^(AskUserQuestion|ExitPlanMode)$|${MCP_QUESTIONS}`,
    read: (call) => (asksYou(toolOf(call.payload)) ? blocked(call) : []),
  },
  Notification: {
    in: "timer",
    matcher: [...NOTICES.keys()].join("|"),
    read: ({ payload }) => [NOTICES.get(payload.notification_type) ?? []].flat(),
  },
  PostToolUse: {
    in: "counts",
    inBackground,
    read: (call) =>
      afterTool(
        call,
        stepOf(toolOf(call.payload), () => call.payload.tool_input),
      ),
  },
  PostToolUseFailure: {
    in: "counts",
    inBackground,
    read: (call) =>
      call.payload.is_interrupt === true
        ? ofParent(interrupted)(call)
        : afterTool(call, { action: "tool-failure" }),
  },
  SubagentStart: subagentStart,
  SubagentStop: subagentStop,
  PreCompact: compactionStart,
  PostCompact: compactionEnd,
  SessionStart: sessionStart,
  SessionEnd: sessionEnd,
}

export const claudeHooks: Hooks = {
  agent: "claude",
  surface: "terminal",
  events,
  sessionOf: (payload) => payload.session_id,
  foldersOf: (payload, env) => [payload.cwd, env.CLAUDE_PROJECT_DIR],
  // Plain output would reach the model.
  reply: () => "",
  hostState: claudeHostState,
  nameOf: claudeChatName,
  continuing: { reply: blockStop, limit: () => MAX_BLOCKED_STOPS },
}
