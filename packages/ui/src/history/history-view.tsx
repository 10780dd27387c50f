import type { HistoryQuery } from "@lull/client/plain"
import { PERIODS } from "@lull/core"
import { useState } from "preact/hooks"
import { useLull } from "../shell/context.ts"
import { useQuery } from "../shell/hooks.ts"
import { Heading } from "../shell/parts.tsx"
import { Loaded } from "../shell/states.tsx"
import { Figures } from "./figures.tsx"

const PERIOD_NAMES = { today: "Today", "7d": "7 days", "30d": "30 days", all: "All" }

type ChoiceProps = {
  readonly label: string
  readonly value: string | undefined
  readonly options: readonly { readonly id: string; readonly name: string }[]
  readonly onChoose: (id: string | undefined) => void
}

const Choice = ({ label, value, options, onChoose }: ChoiceProps) => (
  <select
    aria-label={label}
    value={value ?? ""}
    onChange={({ currentTarget }) => onChoose(currentTarget.value || undefined)}
  >
    <option value="">All {label.toLowerCase()}s</option>
    {/* What was chosen stays in the list, also in a period that has none of it. */}
    {[
      ...options,
      ...(value && !options.some(({ id }) => id === value) ? [{ id: value, name: "The one chosen" }] : []),
    ].map(({ id, name }) => (
      <option key={id} value={id}>
        {name}
      </option>
    ))}
  </select>
)

export function HistoryView() {
  const { state } = useLull()
  const [wanted, setWanted] = useState<HistoryQuery>({})
  // It is asked again when a turn or a break ends, and not at every step.
  const ended = state?.agents.flatMap((each) => (each.state === "done" ? each.turnStartedAt : []))
  const query = useQuery(
    "GET /api/history",
    wanted,
    `${Math.max(0, ...(ended ?? []))} ${state?.breaks.running?.startedAt}`,
  )
  const { projects = [], agents = [] } = query.data?.choices ?? {}
  return (
    <>
      <Heading title="History">
        <div class="row filters">
          <fieldset class="periods" aria-label="Period">
            {PERIODS.map((period) => (
              <button
                key={period}
                type="button"
                aria-pressed={period === (wanted.period ?? query.data?.period)}
                onClick={() => setWanted({ ...wanted, period })}
              >
                {PERIOD_NAMES[period]}
              </button>
            ))}
          </fieldset>
          <Choice
            label="Project"
            value={wanted.project}
            options={projects}
            onChoose={(project) => setWanted({ ...wanted, project })}
          />
          <Choice
            label="Agent"
            value={wanted.agent}
            options={agents.map((id) => ({ id, name: id }))}
            onChoose={(agent) => setWanted({ ...wanted, agent })}
          />
        </div>
      </Heading>
      <Loaded query={query}>{(data) => <Figures data={data} />}</Loaded>
    </>
  )
}
