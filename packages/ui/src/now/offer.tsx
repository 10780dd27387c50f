import type { DaemonState } from "@lull/client/plain"
import { groundsOf, offerTitle } from "@lull/core/internal"
import { useLull } from "../shell/context.ts"
import { useAction } from "../shell/hooks.ts"
import { Problem } from "../shell/states.tsx"

/** The offer that is open, or the due break that is still ready, with its answers. */
export function Offer({ state: { breaks } }: { readonly state: DaemonState }) {
  const { call, go } = useLull()
  const { run, isBusy, error } = useAction()
  const { offer } = breaks
  return (
    <section class="banner calm offer" aria-label="A break is on offer">
      <div>
        <h2>{offer ? offerTitle(offer) : "Break ready"}</h2>
        <p>{offer ? groundsOf(offer) : "One is due. Take it when it suits you."}</p>
        <Problem>{error}</Problem>
      </div>
      <div class="row">
        <button type="button" class="primary" onClick={() => go("break")}>
          Start
        </button>
        <button
          type="button"
          disabled={isBusy}
          onClick={() => run(() => call("POST /api/break/snooze", undefined))}
        >
          Snooze
        </button>
        <button
          type="button"
          disabled={isBusy}
          onClick={() => run(() => call("POST /api/break/skip", undefined))}
        >
          Skip
        </button>
      </div>
    </section>
  )
}
