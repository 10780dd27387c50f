import type { EventOf } from "../events/event.ts"
import { NONE } from "../reducer.ts"

/** The files that are remembered. */
const MAX_FILES = 50

export type Place = {
  readonly file: string
  readonly project: string | null
  readonly language: string | null
}

/** The files that you have in hand. */
export type Workbench = {
  readonly active: Place | null
  /** The one that you last changed. A score is put down to it. */
  readonly edited: Place | null
  readonly broken: readonly { readonly file: string; readonly since: number }[]
  /** The one last worked on first. */
  readonly untested: readonly {
    readonly file: string
    readonly project: string | null
    readonly ms: number
  }[]
}

export const EMPTY_BENCH: Workbench = { active: null, edited: null, broken: NONE, untested: NONE }

type Visit = { readonly file: string; readonly project?: string; readonly language?: string }

export function visited(bench: Workbench, { file, project, language }: Visit, isEdit: boolean): Workbench {
  const isSame = bench.active?.file === file && (language ?? bench.active.language) === bench.active.language
  const active = isSame ? bench.active : { file, project: project ?? null, language: language ?? null }
  const edited = isEdit ? active : bench.edited
  return isSame && edited === bench.edited ? bench : { ...bench, active, edited }
}

export function diagnosed(bench: Workbench, { file, errors, at }: EventOf<"editor.diagnosed">): Workbench {
  if (errors > 0 === bench.broken.some((each) => each.file === file)) return bench
  // A build can break hundreds of files at once, and must not push out the one in hand.
  const others = bench.broken.filter(
    (each, index, { length }) =>
      each.file !== file && (index > length - MAX_FILES || each.file === bench.active?.file),
  )
  return { ...bench, broken: errors > 0 ? [...others, { file, since: at }] : others }
}

/** A build or a test passed. One that names no project counts for all. */
export const passed = (bench: Workbench, project: string | undefined): Workbench => ({
  ...bench,
  untested: bench.untested.filter((each) => project !== undefined && each.project !== project),
})

export const untestedMs = ({ untested }: Workbench, { file }: Place) =>
  untested.find((each) => each.file === file)?.ms ?? 0

const others = ({ untested }: Workbench, file: string) =>
  untested.filter((each) => each.file !== file).slice(0, MAX_FILES - 1)

export function workedOn(bench: Workbench, place: Place, ms: number): Workbench {
  const { file, project } = place
  const isLatest = bench.untested.at(0)?.file === file
  const untested = isLatest ? bench.untested.slice() : [{ file, project, ms: 0 }, ...others(bench, file)]
  untested[0] = { file, project, ms: untestedMs(bench, place) + ms }
  return { active: bench.active, edited: bench.edited, broken: bench.broken, untested }
}

export const brokenMs = ({ broken, active }: Workbench, now: number) =>
  now - (broken.find(({ file }) => file === active?.file)?.since ?? now)
