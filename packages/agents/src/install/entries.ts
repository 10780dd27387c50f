import { isDeepStrictEqual } from "node:util"
import type { Agent } from "../agents.ts"
import { hooksIn, type Profile } from "../hook/hooks.ts"
import { fieldsOf } from "../steps/step.ts"
import { hookCommand, isHookCommand } from "./command.ts"
import { add, type Draft, take } from "./draft.ts"
import { replace } from "./edits.ts"
import type { Fields } from "./install.ts"
import { has, type Path, valueAt } from "./tree.ts"

type Entry = { readonly event: string; readonly matcher: unknown; readonly fields: Fields }
/** `unit` is what goes when the entry does: its group, unless that holds other hooks too. */
type Placed = Entry & { readonly path: Path; readonly unit: Path }

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : [])

/** lull's own entries in a file, in the order written. */
export function entriesIn(text: string, { name, install }: Agent): Placed[] {
  const all = Object.entries(fieldsOf(valueAt(text, ["hooks"]))).flatMap(([event, items]) =>
    listOf(items).flatMap((item, index): Placed[] => {
      const [path, { matcher, hooks }] = [["hooks", event, index], fieldsOf(item)]
      if (!install.hasGroups) return [{ event, matcher, fields: fieldsOf(item), path, unit: path }]
      return listOf(hooks).map((hook, inner, { length }) => {
        const own = [...path, "hooks", inner]
        return { event, matcher, fields: fieldsOf(hook), path: own, unit: length === 1 ? path : own }
      })
    }),
  )
  return all.filter(({ fields }) => isHookCommand(fields.command, name))
}

export const entriesFor = (home: string, agent: Agent, profile: Profile): Entry[] =>
  hooksIn(agent.hooks, profile).map((hook) => ({
    event: hook.event,
    matcher: hook.matcher,
    fields: agent.install.entry(hookCommand(home, agent, hook.event), hook),
  }))

const isSameHook = (a: Entry, b: Entry) => a.event === b.event && (a.matcher || "") === (b.matcher || "")

function addEntry(draft: Draft, { install }: Agent, { event, matcher, fields }: Entry) {
  const item = install.hasGroups ? { matcher, hooks: [fields] } : { ...fields, matcher }
  if (!has(draft.text, ["hooks"], "object")) add(draft, [], { [event]: [item] }, "hooks")
  else if (!has(draft.text, ["hooks", event], "array")) add(draft, ["hooks"], [item], event)
  else add(draft, ["hooks", event], item)
}

/** Makes lull's entries those that are wanted. One that is right stays where it is. */
export function setEntries(draft: Draft, agent: Agent, wanted: readonly Entry[]): void {
  for (const entry of wanted) {
    const there = entriesIn(draft.text, agent).find((each) => isSameHook(each, entry))
    if (!there) addEntry(draft, agent, entry)
    else if (!isDeepStrictEqual({ ...there.fields }, entry.fields)) {
      draft.text = replace(draft.text, there.path, entry.fields)
    }
  }
  const nextSpare = () =>
    entriesIn(draft.text, agent).findLast(
      (entry, index, all) =>
        !wanted.some((each) => isSameHook(each, entry)) ||
        all.findIndex((each) => isSameHook(each, entry)) < index,
    )
  for (let spare = nextSpare(); spare; spare = nextSpare()) take(draft, spare.unit)
}

const VERSION_NOTE = "version added"

export function addVersion(draft: Draft, { install }: Agent): void {
  if (install.version === undefined || has(draft.text, ["version"], "number")) return
  draft.receipt.set(VERSION_NOTE, has(draft.text, ["hooks"], "object") ? "to hooks" : "with hooks")
  add(draft, [], install.version, "version")
}

/** Hooks that the user began beside lull's need the version, so it stays with them. */
export function takeVersion(draft: Draft): void {
  const note = draft.receipt.get(VERSION_NOTE)
  const isSpare = note === "to hooks" || (note !== undefined && valueAt(draft.text, ["hooks"]) === undefined)
  if (isSpare && valueAt(draft.text, ["version"]) !== undefined) take(draft, ["version"])
}
