import { existsSync } from "node:fs"
import { DAY_MS, groupBy } from "@lull/core/internal"
import { dayFiles, knownMachine } from "@lull/ledger/internal"
import { type Check, finding, type Visit } from "./check.ts"
import { changedAt } from "./store.ts"

/** Longer than a weekend or a short trip, so the sync is worth a look. */
const SILENT_DAYS = 7

function otherMachines(home: string) {
  const own = knownMachine(home)
  return [...groupBy(dayFiles(home), ({ machine }) => machine)].filter(([machine]) => machine !== own)
}

export const machinesCheck: Check = {
  name: "machines",
  run: ({ home, now }) =>
    otherMachines(home).map(([machine, files]) => {
      const last = files.at(-1)
      // A sync may stamp an old file with the time of its copy.
      const lastWorkedAt = Math.min(changedAt(last?.path) ?? 0, ((last?.day ?? 0) + 1) * DAY_MS - 1)
      const mend = "if it is still in use, check the file sync and run lull doctor there"
      return now - lastWorkedAt < SILENT_DAYS * DAY_MS
        ? finding(`machine ${machine}`, "ok", "its events are read here", { lastWorkedAt })
        : finding(`machine ${machine}`, "warn", `silent for over ${SILENT_DAYS} days`, {
            lastWorkedAt,
            mend,
          })
    }),
}

function remoteKind({ env }: Visit): string | undefined {
  if (env.WSL_DISTRO_NAME || env.WSL_INTEROP) return "in WSL"
  if (env.SSH_CONNECTION || env.SSH_TTY) return "over SSH"
  const isMarked = env.REMOTE_CONTAINERS || env.DEVCONTAINER || env.CODESPACES || env.container
  return isMarked || ["/.dockerenv", "/run/.containerenv"].some(existsSync) ? "in a container" : undefined
}

export const remoteCheck: Check = {
  name: "remote",
  run: (visit) => {
    const kind = remoteKind(visit)
    if (kind === undefined) return []
    if (otherMachines(visit.home).length > 0) {
      return [finding("remote", "ok", `running ${kind}, and another machine's events arrive`)]
    }
    const detail = `running ${kind}, and no events arrive from the computer that you sit at. lull there may not see these agents, and lull here does not see its editor or browser`
    const mend = `run lull setup on both sides, and sync or mount ledger/ and names/ of ${visit.home} between them`
    return [finding("remote", "warn", detail, { mend })]
  },
}
