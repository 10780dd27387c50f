import type { Attempt } from "@lull/client/phone"

const GATES = [
  { id: "outdoors", label: "Outdoors", asks: "Is it outdoors?" },
  { id: "glass", label: "No glass", asks: "Is there a window in between?" },
  { id: "screen", label: "No screen", asks: "Is it a photo of a screen?" },
  { id: "task", label: "The task", asks: "Is the task done?" },
]

const TITLES = {
  judging: "Looking at your photo",
  refused: "Not this one",
  unclear: "No verdict",
  passed: "Passed",
}
const AFTER = { refused: "Take another, as often as you like.", unclear: "This is no refusal." }

/** How far the model has come with the latest photo, and why it stopped. */
export function Progress({ attempt: { state, gate, reason } }: { readonly attempt: Attempt }) {
  const reached = GATES.findIndex(({ id }) => id === gate)
  const markOf = (index: number) => (index < reached ? "passed" : index === reached ? state : "waiting")
  return (
    <div class={`card attempt ${state}`}>
      <h2>{TITLES[state]}</h2>
      <ol class="gates">
        {GATES.map(({ id, label }, index) => (
          <li key={id} class={markOf(index)}>
            {label}
            <span class="unseen">: {markOf(index)}</span>
          </li>
        ))}
      </ol>
      <p>{state === "judging" ? (GATES[reached]?.asks ?? "Waking the model.") : reason}</p>
      {(state === "refused" || state === "unclear") && <p class="soft small">{AFTER[state]}</p>}
    </div>
  )
}
