import { statSync } from "node:fs"
import { uptime } from "node:os"
import { join } from "node:path"
import {
  corrections,
  type Erasure,
  type ExclusionLine,
  type Exclusions,
  exclusionsOf,
  type Filed,
  type Homes,
  isExclusionLine,
  parseJson,
  SECOND_MS,
} from "@lull/core/internal"
import { appendLines, jsonLines } from "./append.ts"
import { entriesOf, readText } from "./disk.ts"
import { knownMachine, machineOf } from "./home.ts"
import { emptySpanAt } from "./stored-times.ts"

/** File times lag the clock by a tick, and must not make a folder look older than a line that came with it. */
export const TICK_MS = 50

/** The machines that have a folder in the ledger. */
const machinesHere = (home: string) =>
  entriesOf(join(home, "ledger")).filter(
    (name) =>
      !name.startsWith(".") && statSync(join(home, "ledger", name), { throwIfNoEntry: false })?.isDirectory(),
  )

/** This machine, which gets its id now if it has none, and those that it has joined. */
export const joinedMachines = (home: string) => [...new Set([machineOf(home), ...machinesHere(home)])]

/** When a machine's folder came onto this disk. Infinite where the file system does not tell. */
export const arrivalOf = (home: string, machine: string) =>
  statSync(join(home, "ledger", machine), { throwIfNoEntry: false })?.birthtimeMs || Infinity

export function homesIn(home: string): Homes {
  const own = knownMachine(home)
  return {
    own,
    machines: [...new Set([...(own ? [own] : []), ...machinesHere(home)])],
    wasHere: (machine, at) => arrivalOf(home, machine) + TICK_MS < at && at <= Date.now(),
  }
}

/** The lines of one kind of file. A sync tool's conflict copies count too, since one may hold the only note. */
export const linesIn = <Line extends object>(
  home: string,
  kind: string,
  isLine: (value: unknown) => value is Line,
  machines: readonly string[] = machinesHere(home),
): Filed<Line>[] =>
  machines.flatMap((machine) =>
    entriesOf(join(home, "ledger", machine))
      .filter((name) => name.startsWith(kind))
      .flatMap((name) => readText(join(home, "ledger", machine, name))?.split("\n") ?? [])
      .flatMap((text) => {
        const value = text.trim() && parseJson(text.trim())
        return isLine(value) ? [{ ...value, machine }] : []
      }),
  )

/** Adds lines to a machine's file of a kind. They are on the disk before this returns. */
export function appendTo(home: string, kind: string, lines: readonly object[], machine?: string): void {
  if (lines.length === 0) return
  const own = machineOf(home)
  // Under a file sync, no two machines may write to one file.
  const name = machine === undefined || machine === own ? `${kind}.jsonl` : `${kind}.by-${own}.jsonl`
  appendLines(join(home, "ledger", machine ?? own, name), jsonLines(lines), { flush: true })
}

export const appendExclusions = (home: string, lines: readonly ExclusionLine[], machine?: string) =>
  appendTo(home, "exclusions", lines, machine)

/** What all machines have paused and erased. */
export function readExclusions(home: string): Exclusions {
  const homes = homesIn(home)
  return exclusionsOf(linesIn(home, "exclusions", isExclusionLine, homes.machines), homes)
}

/** The erasures that reach what this machine imports. Read them under the import lock. */
export function erasuresHere(home: string): Erasure[] {
  const own = knownMachine(home)
  return readExclusions(home).erasures.flatMap(({ ofMachine, ...erasure }) =>
    ofMachine === own ? [erasure] : [],
  )
}

export const uptimeMs = () => Math.round(uptime() * SECOND_MS)

/** The same as `readExclusions`, once this machine has written down what a wrong clock calls for. */
export function correctedExclusions(home: string, now: number, { isSwept = false } = {}): Exclusions {
  const [exclusions, machine] = [readExclusions(home), knownMachine(home)]
  if (machine === undefined || exclusions.lines.length === 0) return exclusions
  const room = () => (isSwept ? { from: 0, to: Infinity } : emptySpanAt(home, machine, now))
  const lines = corrections(exclusions, { machine, now, uptimeMs: uptimeMs() }, room)
  appendExclusions(home, lines)
  return lines.length > 0 ? readExclusions(home) : exclusions
}
