import {
  answerInWords,
  SLEEPINESS_LABELS,
  SLEEPINESS_QUESTION,
  WORKLOAD_SCALES,
  WORKLOAD_STEP,
  type Workload,
  workloadScore,
} from "@lull/core/internal"
import type { ComponentChildren } from "preact"
import { useState } from "preact/hooks"
import { useLull } from "../shell/context.ts"
import { useAction } from "../shell/hooks.ts"
import { Card } from "../shell/parts.tsx"
import { Problem } from "../shell/states.tsx"

type Props = { readonly onNoted: () => void }
type FormProps = {
  readonly title: string
  /** Gives what was noted, in words. Null while there is nothing to send. */
  readonly send: (() => Promise<string>) | null
  readonly children: ComponentChildren
}

function Form({ title, send, children }: FormProps) {
  const { run, isBusy, error } = useAction()
  const [noted, setNoted] = useState<string>()
  function submit(event: Event) {
    event.preventDefault()
    if (send) void run(() => send().then(setNoted))
  }
  return (
    <Card title={title}>
      <form class="stack" onSubmit={submit}>
        {children}
        <div class="row">
          <button type="submit" class="primary" disabled={!send || isBusy}>
            Save
          </button>
          <span role="status">{noted && !send && `Noted: ${noted}.`}</span>
        </div>
        <Problem>{error}</Problem>
      </form>
    </Card>
  )
}

export function SleepinessForm({ onNoted }: Props) {
  const { call } = useLull()
  const [rating, setRating] = useState<number>()
  async function send(value: number) {
    await call("POST /api/checks/sleepiness", { rating: value })
    setRating(undefined)
    onNoted()
    return answerInWords({ question: "sleepiness", value })
  }
  return (
    <Form title="Sleepiness" send={rating === undefined ? null : () => send(rating)}>
      <fieldset class="check-choices">
        <legend class="soft">{SLEEPINESS_QUESTION}</legend>
        {SLEEPINESS_LABELS.map((label, index) => (
          <label key={label}>
            <input
              type="radio"
              name="rating"
              checked={rating === index + 1}
              onChange={() => setRating(index + 1)}
            />
            <span class="soft">{index + 1}</span> {label}
          </label>
        ))}
      </fieldset>
    </Form>
  )
}

const MIDDLE: Workload = {
  mental: 50,
  physical: 50,
  temporal: 50,
  performance: 50,
  effort: 50,
  frustration: 50,
}

export function WorkloadForm({ onNoted }: Props) {
  const { call } = useLull()
  const [workload, setWorkload] = useState(MIDDLE)
  async function send() {
    await call("POST /api/checks/workload", workload)
    setWorkload(MIDDLE)
    onNoted()
    return answerInWords({ question: "workload", value: workloadScore(workload) })
  }
  return (
    <Form title="Workload" send={workload === MIDDLE ? null : send}>
      {WORKLOAD_SCALES.map(({ name, label, question, low, high }) => (
        <div key={name} class="check-scale">
          <label for={`scale-${name}`}>
            {label} <span class="soft small">{question}</span>
          </label>
          <span>{workload[name]}</span>
          <span class="soft small">{low}</span>
          <input
            id={`scale-${name}`}
            type="range"
            min={0}
            max={100}
            step={WORKLOAD_STEP}
            value={workload[name]}
            aria-valuetext={`${workload[name]}, where 0 is ${low} and 100 is ${high}`}
            onInput={({ currentTarget }) => setWorkload({ ...workload, [name]: currentTarget.valueAsNumber })}
          />
          <span class="soft small">{high}</span>
        </div>
      ))}
    </Form>
  )
}
