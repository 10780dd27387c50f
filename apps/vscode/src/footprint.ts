// What the extension has installed, and how to take it all out. It runs without the editor at uninstall.
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  writeFileSync,
} from "node:fs"
import { delimiter, dirname, join } from "node:path"
import { hashId, isRecord, parseJson } from "@lull/core"
import { type Env, userFolder } from "@lull/ledger/append"
import type { Lull } from "./lull.ts"

type Note = { readonly wasFirst: boolean; readonly projects: readonly string[] }

function attempt<Value>(action: () => Value): Value | undefined {
  try {
    return action()
  } catch {
    return undefined
  }
}

/** Each editor keeps its extensions in a folder of its own, which outlasts their versions. */
export function footprintOf(home: string, extensionPath: string, env: Env) {
  const folder = join(home, "editors")
  const name = `${hashId(dirname(extensionPath))}.json`
  const link = join(userFolder(env), ".local", "bin", "lull")

  function read(): Note | undefined {
    const stored = parseJson(attempt(() => readFileSync(join(folder, name), "utf8")) ?? "")
    if (!isRecord(stored) || !Array.isArray(stored.projects)) return undefined
    return { wasFirst: stored.wasFirst === true, projects: stored.projects.map(String) }
  }
  const otherEditors = () => (attempt(() => readdirSync(folder)) ?? []).filter((each) => each !== name)

  return {
    /** Notes that this editor uses lull, and in which folders it has installed hooks. */
    note(projects: readonly string[] = []) {
      const before = read()
      if (before && projects.length === 0) return
      const wasFirst = before?.wasFirst ?? (otherEditors().length > 0 || !existsSync(join(home, "bin")))
      mkdirSync(folder, { recursive: true, mode: 0o700 })
      writeFileSync(
        join(folder, name),
        JSON.stringify({ wasFirst, projects: [...new Set([...(before?.projects ?? []), ...projects])] }),
      )
    },

    /** Whether the `lull` command or another editor still needs the hooks and the daemon. */
    isShared(): boolean {
      const commands = (env.PATH ?? "")
        .split(delimiter)
        .flatMap((each) => [join(each, "lull"), join(each, "lull.cmd")])
      return (
        !read()?.wasFirst || otherEditors().length > 0 || [link, `${link}.cmd`, ...commands].some(existsSync)
      )
    },

    forget: () => rmSync(join(folder, name), { force: true }),

    /** Takes out hooks, the log-in entry, the daemon and their files. History and settings stay. */
    async remove(lull: Lull, openFolders: readonly string[] = []) {
      const projects = [...new Set([...(read()?.projects ?? []), ...openFolders])].filter(existsSync)
      await lull("uninstall")
      if (projects.length > 0) await lull("uninstall", ...projects.map((path) => `--project=${path}`))
      await lull("daemon", "uninstall")
      await lull("daemon", "stop")
      if (attempt(() => readlinkSync(link)) === join(home, "bin", "lull")) rmSync(link)
      rmSync(join(home, "bin"), { recursive: true, force: true })
    },
  }
}

export type Footprint = ReturnType<typeof footprintOf>
