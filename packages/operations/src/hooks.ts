import {
  AGENTS,
  type Agent,
  type Bundles,
  type Inspected,
  inspect,
  isFound,
  type Profile,
} from "@lull/agents/internal"
import type { Caller } from "./caller.ts"
import { install, uninstall } from "./install.ts"

function noteOn({ title, install }: Agent, { fault, profile, disabledBy, callsElsewhere }: Inspected) {
  if (fault) return `${fault}. Mend the file first.`
  if (!profile) return null
  if (disabledBy) return `${title} will not run lull's hooks while it has ${disabledBy}.`
  if (profile === "partial") return "Some of lull's hooks are missing. Choose a profile to mend that."
  if (callsElsewhere && install.isPlugin)
    return "The plugin is from another version of lull. Install it again."
  if (callsElsewhere) return "The hooks call another copy of lull. Install them again."
  return install.approval ?? null
}

/** The user's own hooks in each agent. */
export function listHooks({ env, home }: Caller) {
  return AGENTS.map((agent) => {
    const found = inspect(agent, home, env)
    return {
      agent: agent.name,
      title: agent.title,
      isFound: isFound(agent, env),
      profile: found.profile === "partial" ? null : (found.profile ?? null),
      note: noteOn(agent, found),
    }
  })
}

/** Installs one agent's hooks, or with a profile of null takes them out. */
export function setHooks(caller: Caller, wanted: string, profile: Profile | null, bundles: Bundles) {
  const names = AGENTS.map(({ name }) => name)
  const agents = names.filter((name) => name === wanted)
  if (agents.length === 0) throw new Error(`There is no agent "${wanted}". Allowed: ${names.join(", ")}.`)
  const { changes } = profile ? install(caller, { agents, profile, bundles }) : uninstall(caller, { agents })
  const fault = changes[0]?.fault
  if (fault) throw new Error(`${fault}. The file was left alone: mend it and try again.`)
}
