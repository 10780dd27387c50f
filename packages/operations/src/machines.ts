import { type Machine, machinesIn, nameMachine } from "@lull/ledger/internal"
import type { Caller } from "./caller.ts"

export const listMachines = ({ home }: Caller) => machinesIn(home)

export const nameThisMachine = ({ home }: Caller, name: string) => nameMachine(home, name)

const labelOf = ({ id, name }: Machine) => (name === null ? id : `${id} (${name})`)

/** What to call some machines for a user, this one first. */
export function labelsOf(ids: readonly string[], all: readonly Machine[]): string[] {
  const own = all.find(({ isThis }) => isThis)?.id
  const others = ids.filter((id) => id !== own).map((id) => all.find((each) => each.id === id)?.name ?? id)
  return others.length < ids.length ? ["this machine", ...others] : others
}

export const machineLabels = (caller: Caller, ids: readonly string[]) => labelsOf(ids, listMachines(caller))

/** The id of the machine that a user means by its id, its name or "this". */
export function machineCalled(caller: Caller, wanted: string) {
  const [machines, lower] = [listMachines(caller), wanted.toLowerCase()]
  const named = machines.filter(({ id, name, isThis }) =>
    lower === "this" ? isThis : id.toLowerCase() === lower || name?.toLowerCase() === lower,
  )
  const [one] = named
  if (one && named.length === 1) return one.id
  const message = one
    ? `Several machines are called "${wanted}". Give an id: ${named.map(({ id }) => id).join(", ")}.`
    : `No machine is called "${wanted}". The ledger has: ${machines.map(labelOf).join(", ") || "none"}.`
  throw new Error(message)
}
