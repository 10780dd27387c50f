import * as JSONSchema from "effect/JSONSchema"
import * as Schema from "effect/Schema"
import { POSES } from "../poses.ts"
import {
  CATEGORIES,
  INTENSITIES,
  MAX_SECONDS,
  MOBILITIES,
  NOISES,
  PLACES,
  POSTURES,
  ROOMS,
  SIDES,
  TIERS,
} from "../vocabulary.ts"

// A description says what a field is for. A message says what is allowed.

/** More steps or moves than this make a training plan, not a break. */
const MAX_PARTS = 100
/** A player has a few lines for each text. */
const MAX_TEXT_LENGTH = 200
const MAX_BREATH_SECONDS = 60

const mustBe = (allowed: string) => () => ({ message: `must be ${allowed}`, override: true })
const optional = <A>(schema: Schema.Schema<A>) => Schema.optionalWith(schema, { exact: true })

const text = (description: string) =>
  Schema.String.pipe(Schema.pattern(/\S/), Schema.maxLength(MAX_TEXT_LENGTH)).annotations({
    title: "text",
    description,
    message: mustBe(`a text of 1 to ${MAX_TEXT_LENGTH} characters`),
  })

const seconds = (min: number, max: number, description: string) =>
  Schema.Number.pipe(Schema.int(), Schema.between(min, max)).annotations({
    title: "seconds",
    description,
    message: mustBe(`a whole number from ${min} to ${max}`),
  })

const choice = <Word extends string>(words: readonly Word[], description: string): Schema.Schema<Word> =>
  Schema.Literal(...words).annotations({ description, message: mustBe(`one of ${words.join(", ")}`) })

const parts = <A>(part: Schema.Schema<A>) =>
  Schema.Array(part).pipe(
    Schema.minItems(1, { message: () => "must not be empty" }),
    Schema.maxItems(MAX_PARTS, { message: () => `must have at most ${MAX_PARTS} items` }),
  )

// An id is also a file's name, so it must be a safe one on every system.
const id = (description: string) =>
  Schema.String.pipe(Schema.pattern(/^[a-z0-9][a-z0-9-]{0,59}$/)).annotations({
    title: "id",
    description,
    message: mustBe("1 to 60 small letters, digits and hyphens, such as my-neck"),
  })

const name = {
  id: id("What `lull break` calls it. The id of a built-in one replaces that one."),
  title: text("Its name in lists."),
}
const summary = text("One line on what you do.")
const tier = choice(TIERS, "A tag only: everything is unlocked.")
const place = choice(PLACES, 'The place that it was made for. "home" is never picked in a quiet place.')

const Pace = Schema.Struct({
  in: seconds(1, MAX_BREATH_SECONDS, "Breathe in."),
  topUp: optional(seconds(0, MAX_BREATH_SECONDS, "A second, short breath in.")),
  hold: seconds(0, MAX_BREATH_SECONDS, "Hold, with full lungs."),
  out: seconds(1, MAX_BREATH_SECONDS, "Breathe out."),
  rest: optional(seconds(0, MAX_BREATH_SECONDS, "Wait, with empty lungs.")),
})

const Step = Schema.Struct({
  name: text("A word or two."),
  instruction: text("What to do, literally."),
  seconds: seconds(1, MAX_SECONDS, "Its length, before it is fitted to a break."),
  pose: choice(POSES, "What the figure shows."),
  side: optional(choice(SIDES, "Put the two sides next to each other, so that a short break keeps both.")),
  pace: optional(Pace),
})

export const Routine = Schema.Struct({
  ...name,
  summary,
  category: choice(CATEGORIES, "What the report counts it as."),
  intensity: choice(INTENSITIES, "How much effort it takes."),
  tier,
  tags: Schema.Struct({
    noise: choice(NOISES, "Whether others would hear it."),
    space: choice(ROOMS, "Whether it can be done at the desk, or needs room."),
    posture: choice(POSTURES, '"any" can be done either way, and "mixed" needs both.'),
    floor: Schema.Boolean.annotations({
      description: "It is done on the floor.",
      message: mustBe("true or false"),
    }),
    mobility: choice(MOBILITIES, "The range of movement that it needs."),
    place,
  }),
  steps: parts(Step),
}).annotations({ identifier: "Routine" })

/** Routines, one after another. The built-in ones are called sequences. */
export const Program = Schema.Struct({
  ...name,
  summary: optional(summary),
  tier: optional(tier),
  place: optional(place),
  moves: parts(
    Schema.Struct({
      routine: id("The id of a single routine."),
      seconds: optional(seconds(1, MAX_SECONDS, "The routine's own length if left out.")),
    }),
  ),
}).annotations({ identifier: "Program" })

export type Pace = typeof Pace.Type
export type Step = typeof Step.Type
export type Routine = typeof Routine.Type
export type Program = typeof Program.Type

/** The JSON Schema of a file: a routine, a program, or a list of them. */
export const routineJsonSchema = (): unknown => {
  const one = Schema.Union(Routine, Program)
  const definitions = {}
  const options = { definitions, additionalPropertiesStrategy: "allow" } as const
  const file = JSONSchema.fromAST(Schema.Union(one, Schema.Array(one)).ast, options)
  return { $schema: "http://json-schema.org/draft-07/schema#", $defs: definitions, ...file }
}
