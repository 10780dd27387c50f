import type { Input } from "./events/event.ts"

/**
 * A pure fold over events. Its state is plain, bounded data that survives JSON, and an event that
 * changes nothing gives back the same object. `earlier` holds the states, after this event, of the
 * reducers before it in the list; it is only lent for the call.
 */
export type Reducer<State, View, Earlier = unknown> = {
  readonly initial: State
  readonly evolve: (state: State, event: Input, earlier: Earlier) => State
  readonly view: (state: State, now: number, earlier: Earlier) => View
  /** Nine events in ten are agents' steps or typing. A reducer that has no use for them is spared the calls. */
  readonly ignores?: readonly ("agent.acted" | "editor.typed")[]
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
  /** `evolve` over many events. `afterEach` may keep the parts of the state that it sees, but not the whole. */
  readonly run: (state: State, events: readonly Input[], afterEach: (state: State) => void) => State
  /** What is known at `now`, which is no earlier than the last event. */
  readonly view: (state: State, now: number) => View
}

type Slots = Record<string, unknown>

/**
 * Runs reducers in the order of their list. The types make sure that each finds what it reads. Those that are not
 * wanted keep the state that they have.
 */
export function compose<List extends Record<string, Member>>(
  list: List & {
    readonly [Name in keyof List]: Reducer<List[Name]["initial"], unknown, NoInfer<StateOf<List>>>
  },
  isWanted: (name: string) => boolean = () => true,
): Composed<StateOf<List>, ViewOf<List>> {
  // TypeScript cannot follow a loop over members of different types.
  const members = Object.entries(list as Slots) as [string, Reducer<unknown, unknown, Slots>][]
  // It takes the list's shape, since V8 makes a hash table of an object this large that is built key by key.
  const collect = (entryOf: (name: string, reducer: Reducer<unknown, unknown, Slots>) => unknown): Slots =>
    Object.assign({ ...list }, Object.fromEntries(members.map(([name, each]) => [name, entryOf(name, each)])))
  const forAny = members
    .filter(([name]) => isWanted(name))
    .map(([name, { evolve, ignores }], index) => ({ name, evolve, ignores, index }))
  const forSteps = forAny.filter(({ ignores }) => !ignores?.includes("agent.acted"))
  const forTyping = forAny.filter(({ ignores }) => !ignores?.includes("editor.typed"))

  function run(from: Slots, events: readonly Input[], afterEach: (state: Slots) => void): Slots {
    // One copy serves the whole run: a copy for each event would cost more than most reducers do.
    const state = { ...from }
    const parts = forAny.map(({ name }) => from[name])
    let hasChanged = false
    for (const event of events) {
      const { type } = event
      const wanting = type === "agent.acted" ? forSteps : type === "editor.typed" ? forTyping : forAny
      for (const member of wanting) {
        const part = parts[member.index]
        const next = member.evolve(part, event, state)
        if (next === part) continue
        parts[member.index] = state[member.name] = next
        hasChanged = true
      }
      afterEach(state)
    }
    return hasChanged ? state : from
  }

  const evolve = (state: Slots, event: Input) => run(state, [event], () => {})

  function view(state: Slots, now: number): Slots {
    const current = evolve(state, { type: "time.passed", at: now })
    return collect((name, reducer) => reducer.view(current[name], now, current))
  }

  return { initial: collect((_, reducer) => reducer.initial), evolve, run, view } as Composed<
    StateOf<List>,
    ViewOf<List>
  >
}
