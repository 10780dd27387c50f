import { statSync } from "node:fs"
import { resolve } from "node:path"
import {
  AGENTS,
  type Agent,
  type AgentName,
  type Bundles,
  type Change,
  changeHooks,
  inspect,
  installRuntime,
  isFound,
  type Profile,
} from "@lull/agents/internal"
import { onPath, unlessMissing } from "@lull/ledger/internal"
import type { Caller } from "./caller.ts"

type Scope = {
  /** With none, install takes the agents that it finds, and uninstall takes all. */
  readonly agents?: readonly AgentName[] | undefined
  /** With none, the hooks are the user's. */
  readonly projects?: readonly string[] | undefined
  readonly dryRun?: boolean | undefined
}

export type InstallOptions = Scope & {
  readonly bundles: Bundles
  /** "current" keeps the profile that each file has. */
  readonly profile?: Profile | "current" | undefined
  readonly statusLine?: boolean | undefined
}

export type Installed = {
  readonly dryRun: boolean
  readonly changes: readonly Change[]
  /** What the user should know or do now. */
  readonly notes: readonly string[]
}

const DEFAULT_PROFILE = "both"
const PROJECT_NOTE =
  "A project's hooks hold the absolute path of your own lull folder, so they work only for you: keep them out of version control."

/** Each agent with each project, or with the user. */
function placesIn({ agents = [], projects = [] }: Scope, isTakenUnnamed: (agent: Agent) => boolean) {
  const folders = [...new Set(projects.map((project) => resolve(project)))]
  const missing = folders.find((folder) => !unlessMissing(() => statSync(folder).isDirectory(), false))
  if (missing !== undefined)
    throw new Error(`${missing} is not a folder. Name a project that exists. Nothing was changed.`)
  const chosen = AGENTS.filter((agent) =>
    agents.length > 0 ? agents.includes(agent.name) : isTakenUnnamed(agent),
  )
  return chosen.flatMap((agent) =>
    (folders.length > 0 ? folders : [undefined]).map((project) => ({ agent, project })),
  )
}

export function install({ env, home }: Caller, options: InstallOptions) {
  const { bundles, statusLine, dryRun = false, profile: wanted = DEFAULT_PROFILE } = options
  const places = placesIn(options, (agent) => isFound(agent, env))
  // First, so that no file ever names a launcher that is not there.
  if (!dryRun && places.length > 0) onPath(home, () => installRuntime(home, bundles))
  const notes = new Set<string>()
  const changes = places.map(({ agent, project }) => {
    const { profile: current = "partial", disabledBy } = inspect(agent, home, env, project)
    const profile = wanted !== "current" ? wanted : current === "partial" ? DEFAULT_PROFILE : current
    const change = changeHooks(agent, {
      home,
      env,
      project,
      profile,
      statusLine,
      dryRun,
      bundles: bundles.folder,
    })
    if (change.outcome === "failed") return change
    if (agent.install.approval && change.outcome !== "unchanged") notes.add(agent.install.approval)
    if (disabledBy) notes.add(`${agent.title} will not run lull's hooks while it has ${disabledBy}.`)
    if (agent.install.isPlugin) {
      if (change.outcome !== "unchanged") notes.add(`Restart ${agent.title}, so that it loads the plugin.`)
      if (profile !== DEFAULT_PROFILE) notes.add(`${agent.title}'s plugin has no profiles: it records all.`)
    } else if (project !== undefined) notes.add(PROJECT_NOTE)
    return change
  })
  if (statusLine && !places.some(({ agent }) => agent.install.hasStatusLine)) {
    notes.add("No status line was set up: only Claude Code has one.")
  }
  return { dryRun, changes, notes: [...notes] } satisfies Installed
}

/** `bin/` stays, since other projects' hooks may call it. So does the ledger. */
export function uninstall({ env, home }: Caller, scope: Scope) {
  const { dryRun = false } = scope
  const changes = placesIn(scope, () => true).map(({ agent, project }) =>
    changeHooks(agent, { home, env, project, profile: null, dryRun }),
  )
  return { dryRun, changes, notes: [] } satisfies Installed
}
