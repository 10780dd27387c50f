import { type Download, EXPORT_CHOICES, type HistoryQuery } from "@lull/client/plain"
import { MINUTE_MS } from "@lull/core/internal"
import { useState } from "preact/hooks"
import { useLull } from "../shell/context.ts"
import { useAction } from "../shell/hooks.ts"
import { Card } from "../shell/parts.tsx"
import { Remedy } from "../shell/remedy.tsx"

function save({ name, text }: Download) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }))
  Object.assign(document.createElement("a"), { href, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(href), MINUTE_MS)
}

/** An editor's page cannot save a file, so there the editor's own command does. */
export function Export({ wanted }: { readonly wanted: HistoryQuery }) {
  const { call, editor } = useLull()
  const [index, setIndex] = useState(0)
  const { run, isBusy, error } = useAction()
  const { what } = EXPORT_CHOICES[index] ?? EXPORT_CHOICES[0]
  const download = () => run(async () => save(await call("GET /api/export", { ...wanted, what })))
  return (
    <Card title="Export">
      {editor ? (
        <p>
          <Remedy name="export" />
        </p>
      ) : (
        <div class="row">
          <select
            aria-label="What to export"
            onChange={(event) => setIndex(event.currentTarget.selectedIndex)}
          >
            {EXPORT_CHOICES.map(({ label }) => (
              <option key={label}>{label}</option>
            ))}
          </select>
          <button type="button" disabled={isBusy} onClick={download}>
            Export
          </button>
          <span class="soft small">It covers what the filters above select.</span>
        </div>
      )}
      {error && <p role="alert">{error}</p>}
    </Card>
  )
}
