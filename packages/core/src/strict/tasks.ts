import { hashId } from "../events/id.ts"

/** Something to show in a photo. `ask` is for you, and `shows` ends a model's question "Does the photo show …?" */
export type OutdoorTask = { readonly id: string; readonly ask: string; readonly shows: string }

/** Each takes one hand, and can be done in a city, in any season. */
export const OUTDOOR_TASKS: readonly [OutdoorTask, ...OutdoorTask[]] = [
  {
    id: "leaf-two-fingers",
    ask: "Touch a leaf, with two fingers showing.",
    shows: "a hand that touches a leaf, with two fingers showing",
  },
  {
    id: "sky-thumb",
    ask: "Give the open sky a thumbs-up.",
    shows: "a hand that gives a thumbs-up, with open sky behind it",
  },
  {
    id: "tree-palm",
    ask: "Lay your open hand on a tree.",
    shows: "an open hand that lies on a tree's trunk",
  },
  {
    id: "sky-three-fingers",
    ask: "Hold three fingers up against the sky.",
    shows: "a hand that holds up three fingers, with sky behind it",
  },
  { id: "plant-point", ask: "Point at a plant with one finger.", shows: "one finger that points at a plant" },
  {
    id: "path-open-hand",
    ask: "Hold your open hand over a path or a pavement.",
    shows: "an open hand above a path or a pavement",
  },
  {
    id: "stone-palm",
    ask: "Hold a stone or a twig in your palm.",
    shows: "a stone or a twig in an open palm",
  },
  {
    id: "tree-fist",
    ask: "Raise your fist in front of a tree or a bush.",
    shows: "a fist in front of a tree or a bush",
  },
]

export const taskNamed = (id: string) => OUTDOOR_TASKS.find((task) => task.id === id)

/** The draw follows from the millisecond, so nobody can foresee it and a replay repeats it. */
export function drawTask(at: number, lastId: string | null): OutdoorTask {
  const lotOf = ({ id }: OutdoorTask) => hashId(`${id} ${at}`)
  const others = OUTDOOR_TASKS.filter(({ id }) => id !== lastId)
  return others.reduce((first, task) => (lotOf(task) < lotOf(first) ? task : first))
}
