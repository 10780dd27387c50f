import type { Input } from "./events/event.ts"

/**
 * A pure fold over events. Its state is plain, bounded data that survives JSON, and an event that
 * changes nothing gives back the same object. `earlier` holds the states, after this event, of the
 * reducers before it in the list.
 */
export type Reducer<State, View, Earlier = unknown> = {
  readonly initial: State
  readonly evolve: (state: State, event: Input, earlier: Earlier) => State
  readonly view: (state: State, now: number, earlier: Earlier) => View
}

/** Shared by every empty list, so that most events allocate nothing for it. */
export const NONE: readonly never[] = []

type Member = { readonly initial: unknown; readonly view: (...args: never[]) => unknown }
export type StateOf<List extends Record<string, Member>> = {
  readonly [Name in keyof List]: List[Name]["initial"]
}
export type ViewOf<List extends Record<string, Member>> = {
  readonly [Name in keyof List]: ReturnType<List[Name]["view"]>
}

/** A list of reducers, run as one. */
export type Composed<State, View> = {
  readonly initial: State
  readonly evolve: (state: State, event: Input) => State
  /** What is known at `now`, which is no earlier than the last event. */
  readonly view: (state: State, now: number) => View
}

type Slots = Record<string, unknown>

/** Runs reducers in the order of their list. The types make sure that each finds what it reads. */
export function compose<List extends Record<string, Member>>(
  list: List & {
    readonly [Name in keyof List]: Reducer<List[Name]["initial"], unknown, NoInfer<StateOf<List>>>
  },
): Composed<StateOf<List>, ViewOf<List>> {
  // TypeScript cannot follow a loop over members of different types.
  const members = Object.entries(list as Slots) as [string, Reducer<unknown, unknown, Slots>][]
  const collect = (entryOf: (name: string, reducer: Reducer<unknown, unknown, Slots>) => unknown) =>
    Object.fromEntries(members.map(([name, reducer]) => [name, entryOf(name, reducer)]))

  function evolve(state: Slots, event: Input): Slots {
    let next = state
    for (const member of members) {
      const before = state[member[0]]
      const after = member[1].evolve(before, event, next)
      if (after === before) continue
      if (next === state) next = { ...state }
      next[member[0]] = after
    }
    return next
  }

  function view(state: Slots, now: number): Slots {
    const current = evolve(state, { type: "time.passed", at: now })
    return collect((name, reducer) => reducer.view(current[name], now, current))
  }

  return { initial: collect((_, reducer) => reducer.initial), evolve, view } as Composed<
    StateOf<List>,
    ViewOf<List>
  >
}
