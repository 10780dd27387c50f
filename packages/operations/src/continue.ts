import {
  choiceFor,
  choicesFor,
  choose,
  forgetChoices,
  obstacleIn,
  projectKey,
  type Setup,
  type SourceFile,
  setupFor,
  trust,
} from "@lull/agents/internal/continue"
import {
  type Chat,
  CONTINUED_AGENTS,
  continueMode,
  isSameSession,
  messageOf,
  placeName,
  type Settings,
  type Standing,
  type View,
} from "@lull/core/internal"
import { pathOf } from "@lull/ledger/internal"
import { namesIn, openRecording } from "@lull/ledger/internal/append"
import type { Caller } from "./caller.ts"
import { changeSettings } from "./config.ts"
import { explaining } from "./explaining.ts"
import { currentSettings } from "./settings.ts"
import { currentStatus } from "./status.ts"

export type Continuing = Awaited<ReturnType<typeof currentContinuing>>

function standingOf(mode: ReturnType<typeof continueMode>, setup: Setup, isPaused: boolean): Standing {
  if (mode === "off" || !setup.config.enabled) return "off"
  return isPaused ? "paused" : (obstacleIn(setup) ?? (mode === "breaks" ? "present" : "armed"))
}

/** The ledger has the last decision on each chat. What you chose, or a walk's end, may have overtaken that. */
function asChosenNow(
  home: string,
  settings: Settings,
  judged: View["continues"]["chats"],
  open: readonly (Chat & { readonly project: string | null })[],
  walkAt: number | undefined,
): View["continues"]["chats"] {
  const names = namesIn(home)
  function choiceOf(chat: (typeof open)[number]) {
    const root = chat.project ? pathOf(home, chat.project) : undefined
    return choicesFor(home, chat, root && projectKey(names, root)).find((each) =>
      [undefined, walkAt].includes(each.walkAt),
    )
  }
  const isOn = (chat: (typeof open)[number]) =>
    (choiceOf(chat)?.mode ?? continueMode(settings, chat.agent)) !== "off"
  const unjudged = open.filter((chat) => choiceOf(chat) && !judged.some((each) => isSameSession(each, chat)))
  const standing = walkAt === undefined ? "present" : "armed"
  return [
    ...judged,
    ...unjudged.map(
      ({ agent, session, project }) =>
        ({ agent, session, project, standing, dueAt: null, sentWithoutProgress: 0 }) as const,
    ),
  ].filter(isOn)
}

/** How continuing is set up for a folder, and how each recent chat stands. */
export async function currentContinuing(caller: Caller, folder: string) {
  const { env, home } = caller
  const settings = currentSettings(caller)
  const { continues, breaks, agents, paused, now } = await currentStatus(caller, { overrides: [] })
  const isPaused = paused !== null || openRecording(home, env, now).excludedUntil(folder) > now
  const { configFile, promptFile, untrusted, fault } = setupFor(folder, env)
  const { maxADay, maxWithoutProgress } = settings.continue
  const project = projectKey(namesIn(home), folder)
  const isUsedUp = continues.sentInADay >= maxADay
  return {
    configFile: configFile?.path ?? null,
    promptFile: promptFile?.path ?? null,
    untrusted: untrusted.map(({ path }) => path),
    fault: fault ?? null,
    agents: CONTINUED_AGENTS.map((agent) => {
      const choice = choiceFor(home, { agent, project })
      const [mode, setup] = [
        choice?.mode ?? continueMode(settings, agent),
        setupFor(folder, env, agent, Boolean(choice)),
      ]
      const isEverywhere =
        mode !== "off" &&
        continueMode(settings, agent) !== "off" &&
        (agent !== "opencode" || settings.continue.builtInPrompt)
      const found = standingOf(mode, setup, isPaused)
      const standing: Standing = isUsedUp && (found === "armed" || found === "present") ? "daily-cap" : found
      const usesBuiltInPrompt = standing !== "off" && !setup.promptFile && setup.prompt !== undefined
      return { agent, mode, standing, usesBuiltInPrompt, isEverywhere }
    }),
    maxWithoutProgress,
    maxADay,
    sentInADay: continues.sentInADay,
    chats: asChosenNow(home, settings, continues.chats, agents, breaks.running?.startedAt).map((chat) => ({
      ...chat,
      place: placeName({ ...chat, folder: null }, (id) => pathOf(home, id)),
    })),
  }
}

type Wish = "on" | "breaks" | "off"

/** Only OpenCode can be continued while you are there, so for the others "on" means during breaks. */
const modeFor = (wish: Wish, agent: string) =>
  wish === "off" ? wish : wish === "on" && agent === "opencode" ? "idle" : "breaks"

export function continueProject({ home }: Caller, folder: string, wish: Wish, agents: readonly string[]) {
  const project = projectKey(namesIn(home), folder)
  for (const agent of agents) choose(home, { agent, project }, modeFor(wish, agent))
}

/** With `walkAt`, only for the walk that began then. */
export function continueChat({ home }: Caller, { agent, session }: Chat, wish: Wish, walkAt?: number) {
  if (!CONTINUED_AGENTS.includes(agent))
    throw new Error(`lull cannot keep ${agent} going, only ${CONTINUED_AGENTS.join(", ")}.`)
  choose(home, { agent, session, ...(walkAt && { walkAt }) }, modeFor(wish, agent))
}

/** It takes the place of all that you chose for single projects and chats. */
export async function continueEverywhere(caller: Caller, wish: Wish, agents: readonly string[]) {
  const { home } = caller
  for (const agent of agents) forgetChoices(home, agent)
  const modes = agents.map((agent) => ({ key: `continue.${agent}`, value: modeFor(wish, agent) }))
  const builtIn = { key: "continue.builtInPrompt", value: wish === "off" ? undefined : true }
  await changeSettings(caller, agents.includes("opencode") ? [...modes, builtIn] : modes)
}

/** The files of a folder that wait for your yes, with their content. */
export function untrustedFiles({ env }: Caller, folder: string) {
  const { untrusted, fault } = setupFor(folder, env)
  if (fault) throw new Error(fault)
  return untrusted
}

export function trustFiles({ env }: Caller, files: readonly SourceFile[]): void {
  for (const file of files)
    explaining(
      (error) => `Could not note your approval: ${messageOf(error)}`,
      () => trust(file, env),
    )
}
