import { join } from "node:path"
import { isRecord, messageOf } from "@lull/core/internal"
import { entriesOf } from "@lull/ledger/internal"
import { decodeText, readSmallFile, TOO_DEEP, tooDeepAt } from "@lull/ledger/internal/append"
import { Program, Routine } from "@lull/routines/schema"
import * as Either from "effect/Either"
import { ArrayFormatter, type ParseError } from "effect/ParseResult"
import * as Schema from "effect/Schema"
import { type ParseError as JsonError, parse } from "jsonc-parser"

/** A routine or a program of the user's, and whether it has its file to itself. */
export type Own = { readonly entry: Routine | Program; readonly file: string; readonly isAlone: boolean }

export const routinesFolder = (home: string) => join(home, "routines")

/** Such as "steps[0].seconds must be a whole number from 1 to 3600." */
function invalid(error: ParseError, within: readonly number[] = []): Error {
  const [{ path = [], message = "is wrong", _tag } = {}] = ArrayFormatter.formatErrorSync(error)
  const field = [...within, ...path]
    .map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`))
    .join("")
    .replace(/^\./, "")
  // The Schema words what values may be. What is left is a wrong shape, which it would print in full.
  const isWorded = _tag === "Missing" || message.startsWith("must")
  const shape = /^(steps|moves)$/.test(String(path.at(-1))) ? "a list, in [ ]" : "an object, in { }"
  return new Error(`${field || "It"} ${isWorded ? message : `must be ${shape}`}.`)
}

export const checkedProgram = (given: unknown) =>
  Either.getOrThrowWith(Schema.decodeUnknownEither(Program)(given), (error) => invalid(error))

function checked(given: unknown, within: readonly number[]): Routine | Program {
  const decoded: Either.Either<Routine | Program, ParseError> =
    isRecord(given) && "moves" in given
      ? Schema.decodeUnknownEither(Program)(given)
      : Schema.decodeUnknownEither(Routine)(given)
  return Either.getOrThrowWith(decoded, (error) => invalid(error, within))
}

function entriesIn(file: string): (Routine | Program)[] {
  const text = decodeText(readSmallFile(file))
  if (tooDeepAt(text) !== undefined) throw new Error(`${TOO_DEEP}.`)
  const errors: JsonError[] = []
  const json: unknown = parse(text, errors, { allowTrailingComma: true })
  if (errors[0]) {
    const line = text.slice(0, errors[0].offset).split(/\r\n?|\n/).length
    throw new Error(`line ${line} is not valid JSON.`)
  }
  return Array.isArray(json) ? json.map((each, index) => checked(each, [index])) : [checked(json, [])]
}

/** The user's files, in the order of their names. No file, however wrong, stands in the way of a break. */
export function readOwn(home: string, skip: (file: string, fault: string) => void): Own[] {
  const orSkip = <Item>(path: string, read: () => Item[]) => {
    try {
      return read()
    } catch (error) {
      skip(path, messageOf(error))
      return []
    }
  }
  const folder = routinesFolder(home)
  return orSkip(folder, () => entriesOf(folder))
    .filter((name) => /^[^.].*\.json$/i.test(name))
    .sort()
    .map((name) => join(folder, name))
    .flatMap((file) =>
      orSkip(file, () => entriesIn(file)).map((entry, _, all) => ({
        entry,
        file,
        isAlone: all.length === 1,
      })),
    )
}
