import { join } from "node:path"
import { DAY_MS, groupBy, type IsoDate, utcDate } from "@lull/core/internal"
import { readText, replaceFile } from "./append/disk.ts"
import { knownMachine, machineOf } from "./append/home.ts"
import { dayFiles } from "./read/day-files.ts"

export type Machine = {
  readonly id: string
  readonly name: string | null
  readonly isThis: boolean
  /** The first and the last UTC day on which it recorded. */
  readonly since: IsoDate | null
  readonly until: IsoDate | null
}

/** With a dot, so that it can be no project's id. */
const nameFile = (home: string, id: string) => join(home, "names", id, "machine.name")

/** This machine, and all whose events are here. */
export function machinesIn(home: string): Machine[] {
  const own = knownMachine(home)
  const files = groupBy(dayFiles(home), ({ machine }) => machine)
  return [...new Set([...(own ? [own] : []), ...files.keys()])].map((id) => {
    const dateAt = (index: number) => {
      const file = files.get(id)?.at(index)
      return file ? utcDate(file.day * DAY_MS) : null
    }
    const name = readText(nameFile(home, id))?.trim() || null
    return { id, name, isThis: id === own, since: dateAt(0), until: dateAt(-1) }
  })
}

export const nameMachine = (home: string, name: string) =>
  replaceFile(nameFile(home, machineOf(home)), `${name}\n`)
