import { ERASURE_TYPE } from "../erasures/erasures.ts"
import { clip } from "../time/spans.ts"
import type { ChatsLine } from "./chats.ts"
import type { Exclusions, MachineErasure } from "./exclusions.ts"
import type { ErasureLine, Filed, LiftLine, PauseLine } from "./lines.ts"

export type ExportedLine = Filed<PauseLine | ErasureLine | LiftLine | ChatsLine>

const lineOf = ({ named: _, ...erasure }: MachineErasure): Filed<ErasureLine> => ({
  type: ERASURE_TYPE,
  ...erasure,
  machine: erasure.ofMachine,
})

/** Time that a wrong clock may have dated work to. It holds only for the chats that were left out. */
function givenBackLines(erasure: MachineErasure): ExportedLine[] {
  const { at, from, to, ofMachine: machine } = erasure
  return [lineOf(erasure), { type: "erasure.lifted", at, of: at, from, to, machine }]
}

/**
 * Pauses and erasures as an export carries them: each for one machine, and ended by `now`, since the home that
 * imports them will not hear what follows.
 */
export function exportedLines({ pauses, erasures, givenBack }: Exclusions, now: number): ExportedLine[] {
  const past = { from: 0, to: now + 1 }
  const ahead = clip(erasures, { from: past.to, to: Infinity })
  // A folder's pause covers all its past, even if the clock has gone back since it began.
  const begun = pauses.map((pause) => (pause.folder ? { ...pause, from: Math.min(pause.from, now) } : pause))
  return [
    ...clip(begun, past).map(({ from, to, hidesFrom, cause, id, folder, machine }): Filed<PauseLine> => {
      const seen = hidesFrom > from && { seenUpTo: hidesFrom - 1 }
      return {
        type: "recording.paused",
        at: from,
        cause,
        id,
        machines: [machine],
        until: to,
        folder,
        ...seen,
        machine,
      }
    }),
    ...clip(erasures, past).map(lineOf),
    ...[...givenBack, ...ahead].flatMap(givenBackLines),
  ]
}
