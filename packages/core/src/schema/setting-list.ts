import * as JSONSchema from "effect/JSONSchema"
import * as Option from "effect/Option"
import * as Schema from "effect/Schema"
import * as AST from "effect/SchemaAST"
import { isRecord } from "../events/check.ts"
import { defaultSettings } from "../settings/defaults.ts"
import { settingAt } from "../settings/settings.ts"
import { Settings } from "./settings.ts"

/** The kind of field that a form needs for a setting. */
type Input =
  | { readonly kind: "flag" | "text" | "list" }
  | { readonly kind: "number"; readonly min: number; readonly max: number; readonly isWhole: boolean }
  | { readonly kind: "choice"; readonly options: readonly string[] }

export type Setting = {
  /** Dotted, as in `clock.pauseMinutes`. */
  readonly key: string
  readonly description: string
  /** The values that it takes, in words. */
  readonly allowed: string
  readonly default: unknown
  readonly input: Input
  readonly accepts: (value: unknown) => boolean
}

/** What a value's refinements, such as its range, add to its JSON Schema. */
const limitsOf = (ast: AST.AST): object =>
  AST.isRefinement(ast)
    ? { ...limitsOf(ast.from), ...Option.getOrUndefined(AST.getJSONSchemaAnnotation(ast)) }
    : {}

function inputOf(ast: AST.AST): Input {
  if (AST.isBooleanKeyword(ast)) return { kind: "flag" }
  if (AST.isTupleType(ast)) return { kind: "list" }
  if (AST.isUnion(ast)) {
    return { kind: "choice", options: ast.types.filter(AST.isLiteral).map(({ literal }) => String(literal)) }
  }
  const { minimum: min, maximum: max, type }: Record<string, unknown> = { ...limitsOf(ast) }
  return typeof min === "number" && typeof max === "number"
    ? { kind: "number", min, max, isWhole: type === "integer" }
    : { kind: "text" }
}

const leavesOf = (ast: AST.AST, path: readonly string[]): Setting[] =>
  AST.isTypeLiteral(ast)
    ? ast.propertySignatures.flatMap(({ name, type }) => leavesOf(type, [...path, String(name)]))
    : [
        {
          key: path.join("."),
          description: Option.getOrElse(AST.getDescriptionAnnotation(ast), () => ""),
          allowed: Option.getOrElse(AST.getTitleAnnotation(ast), () => ""),
          default: settingAt(defaultSettings, path.join(".")),
          input: inputOf(ast),
          accepts: Schema.is(Schema.make(ast)),
        },
      ]

/** The settings Schema, flattened. */
export const settingList: readonly Setting[] = leavesOf(Settings.ast, [])

function optionalWithDefaults(schema: unknown, defaults: unknown): unknown {
  if (!isRecord(schema)) return schema
  if (!isRecord(schema.properties)) return { ...schema, default: defaults }
  const properties = Object.entries(schema.properties).map(([name, property]) => [
    name,
    optionalWithDefaults(property, settingAt(defaults, name)),
  ])
  return { ...schema, required: [], properties: Object.fromEntries(properties) }
}

/** The JSON Schema of a settings file, in which everything may be left out. */
export const settingsJsonSchema = (): unknown =>
  optionalWithDefaults(
    JSONSchema.make(Schema.Struct({ $schema: Schema.String, ...Settings.fields })),
    defaultSettings,
  )
