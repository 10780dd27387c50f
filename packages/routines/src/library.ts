import breathing from "./data/breathing.json" with { type: "json" }
import sequences from "./data/sequences.json" with { type: "json" }
import stretches from "./data/stretches.json" with { type: "json" }
import workouts from "./data/workouts.json" with { type: "json" }
import { POSES } from "./poses.ts"
import type { Program, Routine, Step } from "./schema/index.ts"
import {
  CATEGORIES,
  INTENSITIES,
  MOBILITIES,
  NOISES,
  PLACES,
  POSTURES,
  ROOMS,
  SIDES,
  TIERS,
} from "./vocabulary.ts"

export type Library = { readonly routines: readonly Routine[]; readonly programs: readonly Program[] }

/** A value as TypeScript sees it in a JSON file, where every word is just a string. */
type Loose<Value> = Value extends string
  ? string
  : Value extends object
    ? { readonly [Key in keyof Value]: Loose<Value[Key]> }
    : Value

// The Schema would do this, but a web page should not have to load it.
function oneOf<Word extends string>(words: readonly Word[], given: string): Word {
  const word = words.find((each) => each === given)
  if (word === undefined) throw new Error(`"${given}" is not one of ${words.join(", ")}.`)
  return word
}

type LooseStep = Omit<Loose<Step>, "side"> & { readonly side?: string | undefined }

const stepOf = ({ side, ...step }: LooseStep): Step => ({
  ...step,
  pose: oneOf(POSES, step.pose),
  ...(side && { side: oneOf(SIDES, side) }),
})

const routineOf = (routine: Omit<Loose<Routine>, "steps"> & { steps: readonly LooseStep[] }): Routine => ({
  ...routine,
  category: oneOf(CATEGORIES, routine.category),
  intensity: oneOf(INTENSITIES, routine.intensity),
  tier: oneOf(TIERS, routine.tier),
  tags: {
    noise: oneOf(NOISES, routine.tags.noise),
    space: oneOf(ROOMS, routine.tags.space),
    posture: oneOf(POSTURES, routine.tags.posture),
    floor: routine.tags.floor,
    mobility: oneOf(MOBILITIES, routine.tags.mobility),
    place: oneOf(PLACES, routine.tags.place),
  },
  steps: routine.steps.map(stepOf),
})

export const BUILT_IN: Library = {
  routines: [...stretches, ...workouts, ...breathing].map(routineOf),
  programs: sequences.map((each) => ({
    ...each,
    tier: oneOf(TIERS, each.tier),
    place: oneOf(PLACES, each.place),
  })),
}

export const findIn = ({ routines, programs }: Library, id: string): Routine | Program | undefined =>
  [...programs, ...routines].find((each) => each.id === id)
