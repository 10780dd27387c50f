import { basename, join } from "node:path"
import { libraries } from "../../scripts/manifests.js"
import { root } from "../support/files.ts"
import { factsOf } from "./types.ts"

const promised = libraries.flatMap(({ name, exports }) =>
  Object.entries(exports)
    .filter(([subpath]) => !subpath.startsWith("./internal"))
    .map(([subpath, to]) => ({
      specifier: name + subpath.slice(1),
      file: to["@lull/source"] && join(root, "packages", basename(name), to["@lull/source"]),
    })),
)
const typed = promised.filter(({ file }) => file)

/** A program gets these from lull and hands them back, so a new setting demands nothing of it. */
const WHOLE_SETTINGS = /^@lull\/core Settings type (requires|takes)| requires \.settings\(\)\./

export const LIBRARY_FILES = typed.map(({ file }) => file)

/** An exported type is written out once for each way in which it is used, and named everywhere else. */
export function libraryFacts({ checker, exportsOf }) {
  const all = typed.flatMap(({ specifier, file }) =>
    exportsOf(file).map((each) => ({ ...each, subject: `${specifier} ${each.name}` })),
  )
  const named = all.filter(({ type }) => type && (type.isUnion() || type.getProperties().length > 0))
  const used = new Map()

  function nameOf(type, way) {
    const isOptionally = (each) => type.isUnion() && checker.getNonNullableType(type) === each.type
    const found = named.find((each) => each.type === type) ?? named.find(isOptionally)
    if (!found || found.type.flags === checker.getStringType().flags) return undefined
    used.set(`${found.subject} ${way}`, { ...found, way })
    return found.type === type ? found.name : `${found.name} or nothing`
  }

  const facts = promised.map(({ specifier }) => `${specifier} can be imported`)
  for (const { subject, value, type } of all) {
    if (value) facts.push(...factsOf(checker, subject, value, "gives", nameOf))
    if (type) facts.push(`${subject} is a type`)
  }
  // No signature names a service's own type, which a program gets from Effect.
  for (const { name, type } of named) if (name.endsWith("Service")) nameOf(type, "gives")
  for (const { subject, type, way } of used.values())
    facts.push(...factsOf(checker, `${subject} type`, type, way, nameOf))
  return facts.filter((fact) => !WHOLE_SETTINGS.test(fact))
}
