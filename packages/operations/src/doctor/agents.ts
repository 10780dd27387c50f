import { join } from "node:path"
import {
  AGENTS,
  type Agent,
  HISTORIES,
  type Inspected,
  inspect,
  isDatabase,
  isFound,
  lastTranscriptAt,
  runtimeVersion,
  unknownFiles,
} from "@lull/agents/internal"
import { count, groupBy, HOUR_MS, isSessionEvent, messageOf, withoutErased } from "@lull/core/internal"
import { dayFiles, knownMachine, readEvents, readExclusions } from "@lull/ledger/internal"
import { loadSqlite } from "@lull/sqlite"
import { type Check, type Finding, finding, type Visit } from "./check.ts"
import { changedAt } from "./store.ts"

/** How many days of use are searched for an agent's last hook. */
const DAYS_SEARCHED = 60
/** A transcript also grows with no hook: in a long turn, and with notes that follow a turn. */
const HOOKLESS_MS = HOUR_MS

type Place = Inspected & { readonly project?: string }

/** When a hook of each agent last wrote on this machine. */
function lastHookTimes({ home, now }: Visit) {
  const own = knownMachine(home)
  const days = groupBy(
    dayFiles(home).filter(({ machine }) => machine === own),
    ({ day }) => day,
  )
  const [{ erasures }, times] = [readExclusions(home), new Map<string, number>()]
  for (const files of [...days.values()].slice(-DAYS_SEARCHED)) {
    for (const event of withoutErased(readEvents(files).events, erasures)) {
      if (!isSessionEvent(event) || event.via || event.at > now) continue
      times.set(event.agent, Math.max(event.at, times.get(event.agent) ?? 0))
    }
  }
  return times
}

function installCommand({ name }: Agent, { profile, project }: Place): string {
  const flags = [
    ...(profile === "timer" || profile === "counts" ? [`--profile ${profile}`] : []),
    ...(project === undefined
      ? []
      : [`--project ${/^[\w/.-]+$/.test(project) ? project : JSON.stringify(project)}`]),
  ]
  return ["lull install", name, ...flags].join(" ")
}

function hooksFinding(agent: Agent, place: Place, home: string): Finding {
  const { path, fault, profile, hasPlugin, callsElsewhere, disabledBy } = place
  const [link, mend] = [`${agent.name} hooks`, installCommand(agent, place)]
  if (fault) return finding(link, "fail", fault, { mend: `mend the file, then ${mend}` })
  if (!profile && !hasPlugin)
    return finding(link, "warn", `${agent.title} is here, but has no hooks of lull's`, { mend })
  if (disabledBy) {
    return finding(link, "fail", `turned off by ${disabledBy}`, {
      mend: `take that out of ${agent.title}'s settings`,
    })
  }
  if (!profile) return finding(link, "ok", "they come with lull's plugin")
  if (agent.install.isPlugin) {
    if (profile === "partial") return finding(link, "warn", "a half of the plugin is missing", { mend })
    if (callsElsewhere) return finding(link, "warn", `${path} is from another version of lull`, { mend })
    return finding(link, "ok", `the plugin, in ${path}`)
  }
  if (profile === "partial") return finding(link, "warn", `some are missing from ${path}`, { mend })
  if (callsElsewhere) return finding(link, "warn", `${path} does not call this lull's launcher`, { mend })
  if (!runtimeVersion(home)) return finding(link, "fail", `${path} calls a runtime that is gone`, { mend })
  return finding(link, "ok", `profile ${profile}, in ${path}`)
}

type Times = { readonly hookAt: number | undefined; readonly transcriptAt: number | undefined }

function eventsFinding(
  { name, title, install }: Agent,
  { path }: Place,
  { hookAt, transcriptAt = 0 }: Times,
) {
  const link = `${name} events`
  const mend = install.approval ?? `restart ${title}, so that it reads its hooks again`
  if (transcriptAt > Math.max(changedAt(path) ?? 0, (hookAt ?? 0) + HOOKLESS_MS)) {
    const cause = install.approval ? "are probably not approved" : "do not fire"
    const detail = `its transcripts are newer than its last hook event: unless that work was paused or excluded, the hooks ${cause}`
    return finding(link, "warn", detail, { lastWorkedAt: hookAt, mend })
  }
  if (hookAt !== undefined) return finding(link, "ok", "its hooks report", { lastWorkedAt: hookAt })
  return finding(link, install.approval ? "warn" : "off", "no hook has reported yet", {
    mend: install.approval ?? `send a prompt in a new session of ${title}`,
  })
}

function importFinding(
  { name, transcripts }: (typeof HISTORIES)[number],
  { home, env }: Pick<Visit, "home" | "env">,
  transcriptAt: number,
): Finding {
  const [link, lastWorkedAt] = [`${name} import`, changedAt(join(home, "cache", "import"))]
  try {
    if (transcripts.discover(env).some(isDatabase)) loadSqlite(home)
  } catch (error) {
    return finding(link, "warn", "its database cannot be read", { mend: messageOf(error) })
  }
  if (lastWorkedAt === undefined)
    return finding(link, "warn", "no import is on record", { mend: "lull import" })
  const detail = transcriptAt > lastWorkedAt ? "newer transcripts wait for the next import" : "up to date"
  return finding(link, "ok", detail, { lastWorkedAt })
}

/** For an agent that has left only its history. */
function historyFindings(agent: (typeof HISTORIES)[number], visit: Pick<Visit, "home" | "env">): Finding[] {
  const transcriptAt = lastTranscriptAt(agent, visit.env)
  return transcriptAt === undefined ? [] : [importFinding(agent, visit, transcriptAt)]
}

const statusLineFinding = (agent: Agent, user: Place) =>
  user.statusLine
    ? finding(`${agent.name} status line`, "ok", "set up")
    : finding(`${agent.name} status line`, "off", "not set up", {
        mend: `${installCommand(agent, user)} --status-line`,
      })

function findingsFor(agent: Agent, { home, env, projects }: Visit, hookAt: number | undefined): Finding[] {
  const user = inspect(agent, home, env)
  const inProjects = projects
    .map((project) => ({ ...inspect(agent, home, env, project), project }))
    .filter(({ path, profile, hasPlugin, fault }) => path !== user.path && (profile || hasPlugin || fault))
  if (!isFound(agent, env) && inProjects.length === 0) {
    const history = historyFindings(agent, { home, env })
    const absent = finding(agent.name, "off", `${agent.title} was not found`, { lastWorkedAt: hookAt })
    return history.length > 0 ? history : [absent]
  }
  const places =
    user.profile || user.hasPlugin || user.fault || inProjects.length === 0
      ? [user, ...inProjects]
      : inProjects
  const live = places.find(({ profile, hasPlugin, disabledBy }) => (profile || hasPlugin) && !disabledBy)
  const transcriptAt = lastTranscriptAt(agent, env)
  // Hooks for one project say nothing of the transcripts of others.
  const times = { hookAt, transcriptAt: live === user ? transcriptAt : undefined }
  return [
    ...places.map((place) => hooksFinding(agent, place, home)),
    ...(live || hookAt ? [eventsFinding(agent, live ?? user, times)] : []),
    ...(transcriptAt === undefined ? [] : [importFinding(agent, { home, env }, transcriptAt)]),
    ...(agent.install.hasStatusLine && !user.fault ? [statusLineFinding(agent, user)] : []),
  ]
}

export const agentsCheck: Check = {
  name: "agents",
  run: (visit) => {
    const [times, unknown] = [lastHookTimes(visit), unknownFiles(visit.home, visit.env)]
    return [
      ...AGENTS.flatMap((agent) => findingsFor(agent, visit, times.get(agent.name))),
      ...HISTORIES.flatMap((agent) => ("install" in agent ? [] : historyFindings(agent, visit))),
      ...[...groupBy(unknown, ({ agent }) => agent)].map(([agent, files]) =>
        finding(
          `${agent} format`,
          "warn",
          `lull does not know the shape of ${count(files.length, "file")}, such as ${files[0]?.path}`,
          {
            mend: "update lull, or tell its makers which version of the agent wrote that",
          },
        ),
      ),
    ]
  },
}
