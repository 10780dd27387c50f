import { Ledger, type Machine, machinesIn, nameMachine, onDisk } from "@lull/ledger/internal"
import * as Data from "effect/Data"
import * as Effect from "effect/Effect"

export class MachineUnknown extends Data.TaggedError("MachineUnknown")<{ readonly message: string }> {}

export const listMachines = Effect.flatMap(Ledger, ({ home }) => onDisk(home, () => machinesIn(home)))

export const nameThisMachine = (name: string) =>
  Effect.flatMap(Ledger, ({ home }) => onDisk(home, () => nameMachine(home, name)))

const labelOf = ({ id, name }: Machine) => (name === null ? id : `${id} (${name})`)

/** The id of the machine that a user means by its id, its name or "this". */
export const machineCalled = (wanted: string) =>
  Effect.gen(function* () {
    const [machines, lower] = [yield* listMachines, wanted.toLowerCase()]
    const named = machines.filter(({ id, name, isThis }) =>
      lower === "this" ? isThis : id.toLowerCase() === lower || name?.toLowerCase() === lower,
    )
    const [one] = named
    if (one && named.length === 1) return one.id
    const message = one
      ? `Several machines are called "${wanted}". Give an id: ${named.map(({ id }) => id).join(", ")}.`
      : `No machine is called "${wanted}". The ledger has: ${machines.map(labelOf).join(", ") || "none"}.`
    return yield* new MachineUnknown({ message })
  })
