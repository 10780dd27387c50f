import { spawn, spawnSync } from "node:child_process"
import { delimiter, dirname, join } from "node:path"
import { jsonLines, root, tempDir, write } from "./files.ts"
import { folderOf, homeAt, IS_WINDOWS } from "./system.ts"

export const bin = join(root, "apps/cli/dist/lull.cjs")

const HUNG_MS = 180_000
const SYSTEM_FOLDERS = IS_WINDOWS ? [folderOf("git") ?? []].flat() : ["/usr/bin", "/bin"]

/** The built command, as someone with a fresh home folder runs it. */
export function newUser(extraEnv = {}, command = bin) {
  const folder = tempDir()
  const home = join(folder, ".lull")
  const PATH = [dirname(process.execPath), ...SYSTEM_FOLDERS].join(delimiter)
  // An Ollama that this machine runs must not be asked. Nothing can listen on port 0.
  const own = { PATH, TZ: "UTC", OLLAMA_HOST: "127.0.0.1:0" }
  // A daemon that is killed leaves a temporary folder.
  const env = { ...homeAt(folder), TMPDIR: dirname(folder), ...own, ...extraEnv }
  const lull = (args, options = {}) =>
    spawnSync(process.execPath, [command, ...args], {
      cwd: folder,
      encoding: "utf8",
      maxBuffer: 2 ** 28,
      // Vitest cannot end a test that waits here.
      timeout: HUNG_MS,
      ...options,
      env: { ...env, ...options.env },
    })
  return {
    folder,
    home,
    env,
    lull,
    start: (args, options = {}) =>
      spawn(process.execPath, [command, ...args], {
        cwd: folder,
        ...options,
        env: { ...env, ...options.env },
      }),
    /** Runs a command that must succeed, and gives its JSON. */
    json(args, options = {}) {
      const { status, stdout, stderr } = lull([...args, "--json"], options)
      if (status !== 0) throw new Error(`lull ${args.join(" ")} exited with ${status}: ${stderr}`)
      return JSON.parse(stdout)
    },
    /** Files events by UTC day, as the machine of that name would. */
    store: (events, machine = "desk") => storeEvents(home, events, machine),
  }
}

export function storeEvents(home, events, machine) {
  const days = new Map()
  for (const event of events) {
    const date = new Date(event.at).toISOString().slice(0, 10)
    days.set(date, days.get(date) ?? [])
    days.get(date).push(event)
  }
  for (const [date, ofDay] of days)
    write(join(home, "ledger", machine, `events-${date}.jsonl`), jsonLines(ofDay))
}
