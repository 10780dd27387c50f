import type { HistoryData, HistoryQuery } from "@lull/client/plain"
import { PERIODS } from "@lull/core/internal"
import type { ComponentChildren } from "preact"
import { useState } from "preact/hooks"
import { ThisProject, useThisProject } from "../shell/this-project.tsx"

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

/** What you have chosen to see. The editor's "this project" stands in for any other. */
export function useWanted(atFirst: HistoryQuery = {}) {
  const [chosen, setChosen] = useState(atFirst)
  const wanted: HistoryQuery = { ...chosen, project: useThisProject() ?? chosen.project }
  return { wanted, choose: (change: HistoryQuery) => setChosen({ ...chosen, ...change }) }
}

type FiltersProps = ReturnType<typeof useWanted> & {
  readonly period: HistoryData["period"] | undefined
  readonly projects: ChoiceProps["options"]
  /** Left out where agents play no part. */
  readonly agents?: readonly string[]
  readonly children?: ComponentChildren
}

export function Filters({ wanted, choose, period: shown, projects, agents, children }: FiltersProps) {
  const isNarrowed = useThisProject() !== undefined
  return (
    <div class="row filters">
      <fieldset class="periods" aria-label="Period">
        {PERIODS.map((period) => (
          <button
            key={period}
            type="button"
            aria-pressed={period === (wanted.period ?? shown)}
            onClick={() => choose({ period })}
          >
            {PERIOD_NAMES[period]}
          </button>
        ))}
      </fieldset>
      <ThisProject />
      {!isNarrowed && (
        <Choice
          label="Project"
          value={wanted.project}
          options={projects}
          onChoose={(project) => choose({ project })}
        />
      )}
      {agents && (
        <Choice
          label="Agent"
          value={wanted.agent}
          options={agents.map((id) => ({ id, name: id }))}
          onChoose={(agent) => choose({ agent })}
        />
      )}
      {children}
    </div>
  )
}
