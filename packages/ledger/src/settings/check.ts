import { isAllowed, LIMITS_IN_WORDS, parseJson } from "@lull/core/internal"

export type PlaceInFile = { readonly file: string; readonly line: number }

/** A setting is wrong: in the file if `source` says where, else as it was typed. */
export class SettingInvalid extends Error {
  readonly _tag = "SettingInvalid"
  declare readonly message: string
  readonly fault: string
  readonly source: PlaceInFile | undefined
  constructor({ fault, source }: { readonly fault: string; readonly source?: PlaceInFile | undefined }) {
    super(source ? `${source.file}, line ${source.line}: ${fault}` : fault)
    this.fault = fault
    this.source = source
  }
}

export type Assignment = { readonly key: string; readonly value: unknown }

const groupOf = (key: string) => key.split(".")[0]?.toLowerCase()

/** The values that a setting takes, in words. It throws if there is no such setting. */
export function allowedFor(key: string, source?: PlaceInFile): string {
  const allowed = Object.hasOwn(LIMITS_IN_WORDS, key) ? LIMITS_IN_WORDS[key] : undefined
  if (allowed !== undefined) return allowed
  const keys = Object.keys(LIMITS_IN_WORDS)
  const near = keys.filter(
    (each) => groupOf(each) === groupOf(key) || each.toLowerCase().includes(key.toLowerCase()),
  )
  const groups = new Set(keys.map((each) => each.replace(/\..*/, ".*")))
  const fault = `There is no setting "${key}". Allowed: ${(near.length > 0 ? near : [...groups]).join(", ")}.`
  throw new SettingInvalid({ fault, source })
}

function firstAccepted(key: string, readings: readonly unknown[], source?: PlaceInFile): Assignment {
  const allowed = allowedFor(key, source)
  const index = readings.findIndex((reading) => isAllowed(key, reading))
  if (index >= 0) return { key, value: readings[index] }
  throw new SettingInvalid({
    fault: `${key} must be ${allowed}, not ${JSON.stringify(readings[0])}.`,
    source,
  })
}

export const checked = (key: string, value: unknown, source?: PlaceInFile) =>
  firstAccepted(key, [value], source)

/** A value as one types it: JSON, a word without quotes, or a list of one. */
export function parseSetting(key: string, text: string): Assignment {
  const json = parseJson(text.trim()) ?? parseJson(text.trim().toLowerCase())
  const readings = [text, text.trim().toLowerCase(), ...(text.trim().startsWith("[") ? [] : [[text]])]
  return firstAccepted(key, json === undefined ? readings : [json, ...readings])
}
