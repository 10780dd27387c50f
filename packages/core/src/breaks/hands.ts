import type { Input } from "../events/event.ts"
import type { Reducer } from "../reducer.ts"
import type { Turns } from "../turns/turns.ts"

/** What your hands last did. Prompts and answers are in `turns`. */
export type Hands = {
  readonly keyAt: number
  /** Any input at all. */
  readonly inputAt: number
  /** The latest natural stop in your work. */
  readonly stop: { readonly at: number; readonly moment: "save" | "command-end" } | null
}

type Known = { readonly hands: Hands; readonly turns: Turns }

export const lastKeyAt = ({ hands, turns }: Known) => Math.max(hands.keyAt, turns.answer?.at ?? 0)
export const lastInputAt = ({ hands, turns }: Known) => Math.max(hands.inputAt, turns.answer?.at ?? 0)

function evolve(state: Hands, event: Input): Hands {
  const { at } = event
  switch (event.type) {
    case "editor.typed":
    case "editor.pasted":
    case "editor.undone":
      return { keyAt: at, inputAt: at, stop: state.stop }
    case "user.acted": {
      // The system cannot tell a key from the mouse, and a terminal has nothing else.
      const mayBeKey =
        event.surface === "system" || event.surface === "terminal" || event.prompted || event.typing
      return { keyAt: mayBeKey ? at : state.keyAt, inputAt: at, stop: state.stop }
    }
    case "editor.saved":
      return { keyAt: state.keyAt, inputAt: at, stop: { at, moment: "save" } }
    case "command.ended":
      return { ...state, stop: { at, moment: "command-end" } }
    default:
      return state
  }
}

export const hands = (): Reducer<Hands, Hands> => ({
  initial: { keyAt: 0, inputAt: 0, stop: null },
  ignores: ["agent.acted"],
  evolve,
  view: (state) => state,
})
