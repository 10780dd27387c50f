import {
  DOINGS,
  duration,
  EEG_CAVEAT,
  type EegNow,
  eegInWords,
  type FocusNow,
  type FocusPart,
  NO_SCORE,
  PART_NAMES,
  partInWords,
  SHIELDS,
  STRUGGLE_REASONS,
  type StrugglePart,
  SUGGESTIONS,
  shieldInWords,
  signedPoints,
} from "@lull/core/internal"
import { useLull } from "../shell/context.ts"
import { useAction } from "../shell/hooks.ts"
import { Card, Meter } from "../shell/parts.tsx"
import { Problem } from "../shell/states.tsx"
import { capitalised } from "../shell/words.ts"
import { Judged, long } from "./judged.tsx"

type ScoreProps = {
  readonly score: number
  readonly note: string | undefined
  readonly kind: string
  readonly parts: readonly (FocusPart | StrugglePart)[]
}

const Score = ({ score, note, kind, parts }: ScoreProps) => (
  <>
    <p>
      <span class="figure">{score}</span> <span class="soft">of 100{note && ` · ${note}`}</span>
    </p>
    <Meter share={score / 100} kind={kind} />
    <dl class="focus-parts">
      {parts.map((part) => (
        <div key={part.name}>
          <dt>
            {PART_NAMES[part.name]} <span class="soft small">{partInWords(part)}</span>
          </dt>
          <dd>{signedPoints(part.points)}</dd>
        </div>
      ))}
    </dl>
    {parts.some(({ name }) => name === "eeg") && <p class="soft small">EEG: {EEG_CAVEAT}</p>}
  </>
)

function Shield({ shield }: Pick<FocusNow, "shield">) {
  const { call } = useLull()
  const { run, error } = useAction()
  return (
    <Card title="Flow shield">
      <div class="row spread">
        <p aria-live="polite">{shieldInWords(shield)}</p>
        <fieldset class="periods" aria-label="Shield">
          {SHIELDS.map((mode) => (
            <button
              key={mode}
              type="button"
              aria-pressed={mode === shield.mode}
              onClick={() => run(() => call("POST /api/focus/shield", { shield: mode }))}
            >
              {capitalised(mode)}
            </button>
          ))}
        </fieldset>
      </div>
      <p class="soft small">
        It holds hints, questions and early offers. A due break and the call back still come.
      </p>
      <Problem>{error}</Problem>
    </Card>
  )
}

const Eeg = ({ eeg }: { readonly eeg: EegNow }) => (
  <Judged title="EEG now" standing={["heuristic"]}>
    <p>{eegInWords(eeg)}</p>
    {eeg.focus !== null && <Meter share={eeg.focus / 100} kind="work" />}
    <p class="soft small">{EEG_CAVEAT}</p>
  </Judged>
)

type Props = { readonly now: FocusNow; readonly eeg: EegNow | null; readonly isOff: boolean }

export function Present({ now, eeg, isOff }: Props) {
  const { focus, struggle, struggleReason, fatigue, deepWorkMinutes, suggestion } = now
  const doing = now.inFlow ? `In flow for ${duration(now.flowMs)}` : DOINGS[now.doing]
  return (
    <>
      <div class="columns">
        <Judged title="Focus now" standing={["heuristic"]}>
          {focus === null ? (
            <>
              <p class="figure">No score</p>
              <p class="soft">{isOff ? "Focus is turned off in the settings." : NO_SCORE}</p>
            </>
          ) : (
            <Score score={focus} note={doing} kind="work" parts={now.parts} />
          )}
          {deepWorkMinutes !== null && <p>Deep work today: {long(deepWorkMinutes)}</p>}
          {fatigue?.isFatigued && (
            <p>Your focus is falling, after {duration(fatigue.pushingMs)} of pushing.</p>
          )}
          {suggestion && <p class="soft">{SUGGESTIONS[suggestion]}</p>}
        </Judged>
        {struggle !== null && (
          <Judged title="Struggle now" standing={["heuristic"]}>
            <Score
              score={struggle}
              note={now.isStuck ? "You may be stuck" : undefined}
              kind="blocked"
              parts={now.struggleParts}
            />
            {now.isStuck && struggleReason && <p>{STRUGGLE_REASONS[struggleReason]}</p>}
          </Judged>
        )}
      </div>
      {eeg && <Eeg eeg={eeg} />}
      <Shield shield={now.shield} />
    </>
  )
}
