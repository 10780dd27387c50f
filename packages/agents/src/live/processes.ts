// What the system tells of an agent's process: through /proc on Linux, and `ps` elsewhere. Windows tells nothing.
import { spawnSync } from "node:child_process"
import { readdirSync, readFileSync, readlinkSync, statSync } from "node:fs"
import { hostname, uptime } from "node:os"
import { hashId, SECOND_MS } from "@lull/core/internal"
import { attempt, isRunning } from "@lull/ledger/internal/append"

export type Process = {
  readonly pid: number
  /** Tells it from a later process with the same id. */
  readonly start: string | undefined
  /** An id means nothing in another container, or on another host that shares the home. */
  readonly space: string
}

/** The process that calls a chat's hooks. */
export type AgentProcess = Process & {
  /** It is called after its agent. */
  readonly isNamed: boolean
  readonly tty?: string | undefined
}

type Info = {
  readonly pid: number
  readonly parent: number
  readonly start: string
  readonly startedAt: number
  readonly isDead: boolean
  readonly isSuspended: boolean
  readonly tty: string | undefined
  readonly words: readonly string[]
}

const IS_LINUX = process.platform === "linux"
const TICK_MS = 10
const PTS_MAJOR = 136
const MAX_ANCESTORS = 12
/** They stand between an agent and its hook. */
const WRAPPER = /^-?((ba|da|z|k|fi|c|tc|a)?sh|busybox|env|nice|timeout|sudo)$/
const MAX_WRAPPERS = 5

const nameOf = (word = "") => word.slice(word.lastIndexOf("/") + 1)
const proc = (pid: number, file: string) => readFileSync(`/proc/${pid}/${file}`, "latin1")

/** The device of a pseudo-terminal, from the number that Linux gives it. */
function ttyNumbered(number: number): string | undefined {
  const [major, minor] = [(number >> 8) & 0xfff, (number & 0xff) | ((number >> 12) & 0xfff00)]
  return major === PTS_MAJOR ? `/dev/pts/${minor}` : undefined
}

function fromProc(pid: number): Info {
  const stat = proc(pid, "stat")
  const [state, parent, ...rest] = stat.slice(stat.lastIndexOf(")") + 2).split(" ")
  const start = rest[17] ?? ""
  const startedAt = Math.round(Date.now() - uptime() * SECOND_MS + Number(start) * TICK_MS)
  const words = proc(pid, "cmdline").split("\0")
  return {
    pid,
    parent: Number(parent),
    start,
    startedAt,
    isDead: state === "Z",
    isSuspended: state === "T",
    tty: ttyNumbered(Number(rest[2])),
    words,
  }
}

export const output = (command: string, ...args: string[]) =>
  spawnSync(command, args, {
    encoding: "utf8",
    timeout: SECOND_MS,
    env: { PATH: "/bin:/usr/bin:/usr/sbin", TZ: "UTC" },
  }).stdout

/** From a line of `ps -o ppid=,stat=,tty=,lstart=,command=`. */
export function fromPs(pid: number, line: string): Info | undefined {
  const [parent, state, device = "?", ...rest] = line.trim().split(/\s+/)
  const start = rest.slice(0, 5).join(" ")
  const [startedAt, words] = [Date.parse(`${start} UTC`), rest.slice(5)]
  const tty = /^\w/.test(device) ? `/dev/${device}` : undefined
  return startedAt > 0
    ? {
        pid,
        parent: Number(parent),
        start,
        startedAt,
        isDead: state?.[0] === "Z",
        isSuspended: state?.[0] === "T",
        tty,
        words,
      }
    : undefined
}

const infoOf = (pid: number) =>
  process.platform === "win32"
    ? undefined
    : attempt(() =>
        IS_LINUX
          ? fromProc(pid)
          : fromPs(pid, output("ps", "-o", "ppid=,stat=,tty=,lstart=,command=", "-p", `${pid}`)),
      )

/** Linux's own name for the set of processes that this one can see. */
export const pidNamespace = () => attempt(() => readlinkSync("/proc/self/ns/pid"))

const thisSpace = () => hashId(`${hostname()} ${pidNamespace()}`)

/** A process of this machine, by its id. Only on Linux is it told from a later one. */
export const processWith = (pid: number, start?: string): Process => ({
  pid,
  start: IS_LINUX ? start : undefined,
  space: thisSpace(),
})

/** The first of a process and its parents that is no shell. */
function callerAbove(from: number): Info | undefined {
  let info = infoOf(from)
  for (let count = 0; info && count < MAX_WRAPPERS && WRAPPER.test(nameOf(info.words[0])); count++)
    info = infoOf(info.parent)
  // Process 1 has only adopted a hook whose agent is gone.
  return info && info.pid > 1 ? info : undefined
}

/** Where an agent's name stands in a command line, or -1. Node and an option may come before it. */
const placeOfName = ({ words }: Info, agent: string) =>
  words.slice(0, 3).findIndex((word) => nameOf(word).startsWith(agent))

/** The arguments of the agent that called this hook. Outside Linux, one with spaces comes as several. */
export function argumentsOf(agent: string): readonly string[] {
  const info = callerAbove(process.ppid)
  const place = info ? placeOfName(info, agent) : -1
  return info && place >= 0 ? info.words.slice(place + 1) : []
}

export function agentAbove(from: number, agent: string): AgentProcess | undefined {
  const info = callerAbove(from)
  if (!info) return undefined
  const isNamed = placeOfName(info, agent) >= 0
  return { ...processWith(info.pid, info.start), isNamed, tty: info.tty }
}

/** A process and those above it, the nearest first. */
export function withAncestors(pid: number, left = MAX_ANCESTORS): number[] {
  const info = pid > 1 && left > 0 ? infoOf(pid) : undefined
  return info ? [pid, ...withAncestors(info.parent, left - 1)] : []
}

/** The variables that a process was started with. Only Linux tells. */
export const environmentOf = (pid: number): Record<string, string> =>
  Object.fromEntries(
    (attempt(() => readFileSync(`/proc/${pid}/environ`, "utf8")) ?? "")
      .split("\0")
      .map((each) => each.split(/=(.*)/s, 2)),
  )

/** Undefined where that cannot be known from here. */
export function isAlive({ pid, start, space }: Process): boolean | undefined {
  if (space !== thisSpace()) return undefined
  if (!isRunning(pid)) return false
  const info = IS_LINUX ? infoOf(pid) : undefined
  return !info || (!info.isDead && (start ?? info.start) === info.start)
}

/** It lives, and was not put aside, as with Ctrl+Z. */
export const isAwake = (host: Process) => isAlive(host) === true && infoOf(host.pid)?.isSuspended !== true

/** The process that has locked a file. Only Linux tells. */
export function lockHolder(path: string): number | undefined {
  const inode = IS_LINUX ? statSync(path, { throwIfNoEntry: false })?.ino : undefined
  const holder = inode && new RegExp(`^\\d+: FLOCK +\\w+ +WRITE (\\d+) \\w+:\\w+:${inode} `, "m")
  return (holder && Number(holder.exec(readFileSync("/proc/locks", "latin1"))?.[1])) || undefined
}

export function childIds(pid: number): number[] {
  const lists = IS_LINUX
    ? (attempt(() => readdirSync(`/proc/${pid}/task`)) ?? []).map((thread) =>
        attempt(() => proc(pid, `task/${thread}/children`)),
      )
    : [output("pgrep", "-P", `${pid}`)]
  return lists.join(" ").split(/\s+/).filter(Boolean).map(Number)
}

/** When each running child began. With `marked`, only those whose environment holds that text. */
export const childStarts = ({ pid }: Process, marked?: string): number[] =>
  childIds(pid).flatMap((child) => {
    const info = infoOf(child)
    const isMarked = marked === undefined || attempt(() => proc(child, "environ").includes(marked))
    return info && !info.isDead && isMarked ? [info.startedAt] : []
  })
