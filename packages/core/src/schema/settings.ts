import * as Schema from "effect/Schema"
import { PERIODS } from "../settings/defaults.ts"

// A description says what a setting does. A title says what is allowed, for error messages.

const number = (min: number, max: number, description: string) =>
  Schema.Number.pipe(Schema.between(min, max)).annotations({
    title: `a number from ${min} to ${max}`,
    description,
  })

const whole = (min: number, max: number, description: string) =>
  Schema.Number.pipe(Schema.int(), Schema.between(min, max)).annotations({
    title: `a whole number from ${min} to ${max}`,
    description,
  })

const flag = (description: string) => Schema.Boolean.annotations({ title: "true or false", description })

const choice = <const Words extends readonly [string, ...string[]]>(words: Words, description: string) =>
  Schema.Literal(...words).annotations({ title: `one of ${words.join(", ")}`, description })

/** Every setting, with none left out. A settings file holds any part of it. */
export const Settings = Schema.Struct({
  enabled: flag("Record anything at all. The time while this is off is never imported later."),
  excludePaths: Schema.Array(Schema.String.pipe(Schema.pattern(/\S/))).annotations({
    title: 'a list of globs, such as ["~/clients/**"]',
    description: "Folders in which agents' work is not recorded. It still counts as sitting.",
  }),
  turns: Schema.Struct({
    lapseMinutes: number(1, 720, "A turn that gives no sign for this long lapses at its last sign."),
    parkMinutes: number(0, 720, "An agent left blocked this long, while you work elsewhere, spoils no lull."),
    silenceSeconds: number(1, 3600, "An agent that reports no blocks may need you after this much silence."),
  }),
  clock: Schema.Struct({
    signSeconds: number(1, 600, "Desk time runs this long after each sign of you."),
    watchMinutes: number(0, 60, "Desk time runs up to this long while an agent that you prompted works."),
    pauseMinutes: number(1, 120, "A pause in desk time this long ends a stretch of sitting."),
    promptPauseMinutes: number(1, 120, "The same, where prompts and answers are the only signs of you."),
  }),
  forecast: Schema.Struct({
    priorMedianSeconds: number(1, 3600, "The median wait that the forecast assumes before it knows yours."),
    priorSigma: number(0.1, 5, "How widely it assumes that waits spread, as the sigma of a log-normal."),
    horizonSeconds: whole(1, 3600, "How far ahead the status gives the chance that no agent needs you."),
  }),
  status: Schema.Struct({
    doneMinutes: number(0, 720, "How long a session that is done stays in the status."),
  }),
  report: Schema.Struct({
    period: choice(PERIODS, "The period that a report covers when you name none."),
    lullSeconds: number(0, 3600, "The shortest lull that the report's headline counts."),
    days: whole(1, 366, "How many of the latest active days the report draws."),
  }),
  import: Schema.Struct({
    auto: flag("Read your agents' transcripts before each report."),
  }),
})

export type Settings = typeof Settings.Type
