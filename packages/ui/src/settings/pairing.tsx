import type { PairingCode } from "@lull/client/plain"
import { timeOfDay } from "@lull/core/internal"
import { useState } from "preact/hooks"
import { useLull } from "../shell/context.ts"
import { useAction } from "../shell/hooks.ts"
import { Card } from "../shell/parts.tsx"
import { Problem } from "../shell/states.tsx"

export function Pairing() {
  const { call, state } = useLull()
  const { run, error } = useAction()
  const [issued, setIssued] = useState<PairingCode>()
  return (
    <Card title="Chrome">
      <p class="soft">With the extension, time in the browser counts on the same clock.</p>
      <p role="status">
        {issued && (
          <>
            Enter <code>{issued.code}</code> in the extension's popup. It works once
            {state && `, until ${timeOfDay(issued.until, state.zone)}`}.
          </>
        )}
      </p>
      <Problem>{error}</Problem>
      <div>
        <button
          type="button"
          onClick={() => run(() => call("POST /api/pairing-code", undefined).then(setIssued))}
        >
          Pair a browser
        </button>
      </div>
    </Card>
  )
}
