import * as Schema from "effect/Schema"

// A description says what a setting does. A title says what is allowed, for error messages.

export const number = (min: number, max: number, description: string) =>
  Schema.Number.pipe(Schema.between(min, max)).annotations({
    title: `a number from ${min} to ${max}`,
    description,
  })

export const whole = (min: number, max: number, description: string) =>
  Schema.Number.pipe(Schema.int(), Schema.between(min, max)).annotations({
    title: `a whole number from ${min} to ${max}`,
    description,
  })

export const flag = (description: string) =>
  Schema.Boolean.annotations({ title: "true or false", description })

export const choice = <const Words extends readonly [string, ...string[]]>(
  words: Words,
  description: string,
) => Schema.Literal(...words).annotations({ title: `one of ${words.join(", ")}`, description })

const CLOCK_TIME = "([01]?\\d|2[0-3]):[0-5]\\d"

export const shaped = (pattern: string, title: string, description: string) =>
  Schema.String.pipe(Schema.pattern(new RegExp(`^${pattern}$`))).annotations({ title, description })

export const clockTime = (description: string) => shaped(CLOCK_TIME, "a time such as 18:00", description)

export const hours = (description: string) =>
  shaped(`(${CLOCK_TIME} ?- ?${CLOCK_TIME})?`, 'hours such as 22:00-08:00, or ""', description)
