import type { ButtonId, DaemonState, Deferral } from "@lull/client/plain"
import { QUESTIONS } from "@lull/core/internal"
import { useLull } from "../shell/context.ts"
import { useAction } from "../shell/hooks.ts"
import { Problem } from "../shell/states.tsx"

const DEFERRALS: Partial<Record<ButtonId, Deferral["by"]>> = {
  later: "snooze",
  "not-today": "not-today",
  "stop-asking": "stop",
}

/** The question that is open, with its answers. */
export function OpenQuestion({ notice }: { readonly notice: NonNullable<DaemonState["notice"]> }) {
  const { call, go } = useLull()
  const { run, isBusy, error } = useAction()
  const question = QUESTIONS.find((each) => each === notice.cause)
  if (!question) return null
  const press = (by: Deferral["by"] | undefined) =>
    by ? run(() => call("POST /api/checks/defer", { question, by })) : go(`checks/${question}`)
  return (
    <section class="banner calm offer" aria-label="A question">
      <div>
        <h2>{notice.title}</h2>
        <Problem>{error}</Problem>
      </div>
      <div class="row">
        {notice.buttons.map(({ id, label }) => (
          <button
            key={id}
            type="button"
            class={id === "answer" ? "primary" : undefined}
            disabled={isBusy}
            onClick={() => press(DEFERRALS[id])}
          >
            {label}
          </button>
        ))}
      </div>
    </section>
  )
}
