import {
  appendFileSync,
  closeSync,
  constants,
  existsSync,
  mkdirSync,
  openSync,
  readFileSync,
  statSync,
  writeSync,
} from "node:fs"
import { basename, dirname, join } from "node:path"
import { DAY_MS, ERASURE_TYPE, isExclusionLine, parseJson, utcDate } from "@lull/core/internal"
import { KIND_ENDING, readText, replaceFile, SINCE_ENDING } from "@lull/ledger/internal/append"
import type { RemoteFiles } from "./remote-files.ts"

// Names come from another machine, and must not lead out of a folder here.
const ID = /^[\w-]{1,64}$/
const DAY_FILE = /^events-(\d{4}-\d\d-\d\d)[\w.-]*\.jsonl$/
const EXCLUSIONS = "exclusions.jsonl"
/** Under another name, since it differs from the original, which a file sync may bring too. */
const OWN_EXCLUSIONS = "exclusions.of-remote.jsonl"
const CHATS = "chats.jsonl"
const KNOWN_KIND = /^\w+ \w/
const PRIVATE_DIR = 0o700
const PRIVATE_FILE = 0o600

const sizeOf = (path: string) => statSync(path, { throwIfNoEntry: false })?.size

/** Adds the whole lines that the copy lacks, and never takes one away. */
function extend(path: string, original: Buffer): void {
  const whole = original.subarray(0, original.lastIndexOf("\n") + 1)
  mkdirSync(dirname(path), { recursive: true, mode: PRIVATE_DIR })
  const fd = openSync(path, constants.O_RDWR | constants.O_CREAT, PRIVATE_FILE)
  try {
    const copy = readFileSync(fd)
    if (whole.subarray(0, copy.length).equals(copy)) {
      // Windows that do this at once write the same bytes to the same place, so they need no lock.
      writeSync(fd, whole, copy.length, whole.length - copy.length, copy.length)
      return
    }
    // The original was rewritten, or another window has copied more. Events that repeat count once.
    const known = copy.toString().split("\n")
    const lines = new Set(known).add("")
    const fresh = whole
      .toString()
      .split("\n")
      .filter((line) => !lines.has(line))
    if (fresh.length > 0) appendFileSync(path, `${known.at(-1) ? "\n" : ""}${fresh.join("\n")}\n`)
  } finally {
    closeSync(fd)
  }
}

/** The other side has never seen this side's history, so what was erased or expired there is only its own. */
function confined(exclusions: Buffer, machine: string): Buffer {
  const lines = exclusions
    .toString()
    .split("\n")
    .map((line) => {
      const value = parseJson(line.trim())
      const isErasure = isExclusionLine(value) && value.type === ERASURE_TYPE
      return isErasure ? JSON.stringify({ ofMachine: machine, ...value }) : line
    })
  return Buffer.from(lines.join("\n"))
}

/** Copies another machine's own ledger and names into `home`, as a file sync would. */
export function mirror(home: string) {
  /** How each original stood when it was last read. */
  const stamps = new Map<string, string>()

  function isThisMachine(machine: string) {
    const path = join(home, "machine")
    return existsSync(path) && readFileSync(path, "utf8").trim().toLowerCase() === machine.toLowerCase()
  }

  async function copyNames(files: RemoteFiles, from: string, to: string) {
    for (const id of await files.list(from)) {
      const name =
        ID.test(basename(id, SINCE_ENDING)) && !sizeOf(join(to, id)) && (await files.read(`${from}/${id}`))
      if (name) extend(join(to, id), name)
      // What a folder is may be found out later.
      const isOpen = id.endsWith(KIND_ENDING) && ID.test(basename(id, KIND_ENDING))
      const kind =
        isOpen && !KNOWN_KIND.test(readText(join(to, id)) ?? "") && (await files.read(`${from}/${id}`))
      if (kind) replaceFile(join(to, id), kind)
    }
  }

  return async (files: RemoteFiles, remoteHome: string, days: "all" | "recent"): Promise<void> => {
    const machine = (await files.read(`${remoteHome}/machine`))?.toString().trim()
    // A container may have this machine's own folder mounted, and then it is all here already.
    if (!machine || isThisMachine(machine)) return
    if (!ID.test(machine)) throw new Error(`${remoteHome}/machine holds no id`)

    const [from, to] = [`${remoteHome}/ledger/${machine}`, join(home, "ledger", machine)]
    const firstDate = days === "all" ? "0" : utcDate(Date.now() - DAY_MS)
    const names = await files.list(from)
    // What was erased or paused must be known before the events that it covers. Then today comes first.
    const wanted = [
      ...names.filter((name) => name === EXCLUSIONS || name === CHATS),
      ...names
        .filter((name) => (DAY_FILE.exec(name)?.[1] ?? "") >= firstDate)
        .sort()
        .reverse(),
    ]
    let hasNews = days === "all"
    for (const name of wanted) {
      const [original, copy] = [`${from}/${name}`, join(to, name)]
      const stats = await files.stat(original)
      const stamp = `${stats?.size} ${stats?.mtime}`
      const isCopied = stamps.has(original) ? stamps.get(original) === stamp : stats?.size === sizeOf(copy)
      const content = !isCopied && (await files.read(original))
      if (content && name === EXCLUSIONS) extend(join(to, OWN_EXCLUSIONS), confined(content, machine))
      else if (content) extend(copy, content)
      stamps.set(original, stamp)
      hasNews ||= !isCopied
    }
    if (hasNews) await copyNames(files, `${remoteHome}/names/${machine}`, join(home, "names", machine))
  }
}
