import { ERASURE_TYPE, type Erasure, erasedWithin } from "../erasures/erasures.ts"
import { withoutOutdated } from "../erasures/retention.ts"
import { type Pause, pausesOf } from "../pauses/pauses.ts"
import { clip, intersect, type Span, subtract } from "../time/spans.ts"
import { type ErasureLine, type Filed, linesOfType } from "./lines.ts"
import { type Homes, machinesReached } from "./scope.ts"

/** An erasure as it stands for one machine. */
export type MachineErasure = Erasure & { readonly ofMachine: string }

/** What the lines of all machines add up to. Each pause and each erasure is one machine's. */
export type Exclusions = {
  readonly lines: readonly Filed[]
  readonly pauses: readonly Pause[]
  readonly erasures: readonly MachineErasure[]
  /**
   * Time that was given back because a clock was wrong. What happened while it was wrong is stamped there,
   * so it still holds for the chats that were known then.
   */
  readonly givenBack: readonly (MachineErasure & { readonly folder?: string | undefined })[]
}

export const gapsOf = ({ gaps = [] }: ErasureLine): Span[] => gaps.map(([from, to]) => ({ from, to }))

/** The spans that an erasure still covers on a machine, and those of its events that it gave back. */
export function spansOf(line: ErasureLine, machine: string, lines: readonly Filed[]) {
  const lifts = linesOfType(lines, "erasure.lifted").filter(
    (lift) => lift.machine === machine && lift.of === line.at,
  )
  return { covered: subtract([line], lifts), givenBack: subtract(intersect([line], lifts), gapsOf(line)) }
}

function erasuresOf(lines: readonly Filed[], reached: (line: Filed<ErasureLine>) => readonly string[]) {
  const [covered, givenBack]: [MachineErasure[], MachineErasure[]] = [[], []]
  const lifts = linesOfType(lines, "erasure.lifted")
  for (const line of linesOfType(lines, ERASURE_TYPE)) {
    const { type: _, machine, gaps: __, ...erasure } = line
    for (const ofMachine of reached(line)) {
      const spans = spansOf(line, ofMachine, lifts)
      // The machine that erased knew the project's ids, so there its name could only hit a namesake.
      const named = ofMachine === machine ? undefined : erasure.named
      covered.push(...spans.covered.map((span) => ({ ...erasure, ...span, ofMachine, named })))
      givenBack.push(...spans.givenBack.map((span) => ({ ...erasure, ...span, ofMachine, named })))
    }
  }
  return { covered, givenBack }
}

/** A machine that adds its own chats to an erasure writes a line of the same time, and without its gaps. */
function withSharedGaps(lines: readonly Filed[]): Filed[] {
  const keyOf = ({ at, ofMachine }: ErasureLine) => `${at} ${ofMachine}`
  const noted = linesOfType(lines, ERASURE_TYPE).filter(({ gaps }) => gaps)
  const gaps = new Map(noted.map((line) => [keyOf(line), line.gaps]))
  return lines.map((line) =>
    line.type === ERASURE_TYPE && !line.gaps ? { ...line, gaps: gaps.get(keyOf(line)) } : line,
  )
}

export function exclusionsOf(all: readonly Filed[], homes: Homes): Exclusions {
  // A sync tool's conflict copy repeats them.
  const lines = withSharedGaps([...new Map(all.map((line) => [JSON.stringify(line), line])).values()])
  const reached = machinesReached(lines, homes)
  const [pauses, { covered, givenBack }] = [pausesOf(lines, reached), erasuresOf(lines, reached)]
  const moved = linesOfType(lines, "pause.moved").map(({ at, of, stamped: [from, to], machine }) => {
    const folder = pauses.find(({ id }) => id === of)?.folder
    return { at, cause: "pause", from, to, ofMachine: machine, folder }
  })
  return { lines, pauses, erasures: withoutOutdated(covered), givenBack: [...givenBack, ...moved] }
}

/** For a cache's key: it changes only with what readers leave out of the span, and is "" if they leave out nothing. */
export function leftOutWithin({ pauses, erasures }: Exclusions, span: Span): string {
  const hiding = clip(pauses, span).filter(({ folder }) => !folder)
  return (
    hiding.map(({ from, to, hidesFrom, machine }) => `${from} ${to} ${hidesFrom} ${machine}`) +
    erasedWithin(erasures, span)
  )
}
