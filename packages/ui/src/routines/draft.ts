import { sumBy } from "@lull/core/internal"
import { findIn, type Library, type Program, type Routine } from "@lull/routines"

/** `key` follows a move when the order changes, and the keyboard's focus with it. */
export type Move = { readonly key: number; readonly routine: Routine; readonly seconds: number }

/** An id has at most 60 characters, and a number may follow. */
const MAX_STEM_LENGTH = 50

export const secondsOf = ({ steps }: Routine) => sumBy(steps, (step) => step.seconds)

export const movesOf = (program: Program | undefined, { routines }: Library): Move[] =>
  (program?.moves ?? []).flatMap((move, key) => {
    const routine = routines.find(({ id }) => id === move.routine)
    return routine ? [{ key, routine, seconds: move.seconds ?? secondsOf(routine) }] : []
  })

export const withAdded = (moves: readonly Move[], routine: Routine): Move[] => [
  ...moves,
  { key: Math.max(0, ...moves.map(({ key }) => key)) + 1, routine, seconds: secondsOf(routine) },
]

export function withShifted(moves: readonly Move[], move: Move, by: -1 | 1): Move[] {
  const others = moves.filter((each) => each !== move)
  return others.toSpliced(Math.max(0, moves.indexOf(move) + by), 0, move)
}

/** An id made of the title. It is never one in use, since saving would replace that entry. */
export function freeId(title: string, library: Library): string {
  const plain = title.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase()
  const words = plain.slice(0, MAX_STEM_LENGTH).match(/[a-z0-9]+/g)
  const stem = words?.join("-") ?? "program"
  let id = stem
  for (let number = 2; findIn(library, id); number++) id = `${stem}-${number}`
  return id
}
