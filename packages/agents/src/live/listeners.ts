// A command that listens on a port is a server, whatever it is called.
import { childIds, output } from "./processes.ts"

/** As in a shell, a package manager, a watcher and the server itself. */
const MAX_DEPTH = 6

const withDescendants = (pid: number, depth = MAX_DEPTH): number[] => [
  pid,
  ...(depth > 0 ? childIds(pid).flatMap((child) => withDescendants(child, depth - 1)) : []),
]

/** `-b` keeps it from hanging on a network disk. */
const lsof = (pids: readonly number[], ...more: string[]) =>
  output("lsof", "-bnPw", "-a", "-p", pids.join(), ...more) ?? ""

/** The files to which those children of a process print that listen on a port, or have started one that does. */
export function outputsOfServers(parent: number): string[] {
  const trees = childIds(parent).map((child) => withDescendants(child))
  if (trees.length === 0) return []
  const listening = lsof(trees.flat(), "-t", "-iTCP", "-sTCP:LISTEN").split("\n").map(Number)
  const servers = trees.filter((tree) => tree.some((pid) => listening.includes(pid))).flat()
  const lines = servers.length > 0 ? lsof(servers, "-d", "1", "-Fn").split("\n") : []
  return lines.filter((line) => line.startsWith("n")).map((line) => line.slice(1))
}
