import * as Schema from "effect/Schema"

/** Too plain to be a path, a URL or a sentence, so that no content reaches the ledger. */
export const Id = Schema.String.pipe(Schema.pattern(/^[\w-]{1,64}$/)).annotations({
  title: "an id of at most 64 letters, digits, - and _",
})

export const optional = <A, I>(schema: Schema.Schema<A, I>) => Schema.optionalWith(schema, { exact: true })

/** An annotation that refuses unknown fields, at any depth. */
export const STRICT = { parseOptions: { onExcessProperty: "error" } } as const

/** An answer. The daemon is trusted, and a newer one may say more, so its type is all that is declared. */
export const answerOf = <Data extends object>(title: string) =>
  Schema.declare((value): value is Data => typeof value === "object" && value !== null, { title })
