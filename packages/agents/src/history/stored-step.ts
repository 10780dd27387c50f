import type { Action } from "@lull/core/internal"
import { type LocatedEdit, locatedEdits } from "../steps/edits.ts"
import { planId } from "../steps/ids.ts"
import type { Step } from "../steps/step.ts"
import type { Tools } from "./source.ts"

/** A step with no content left in it, but for the folders that it edits in. */
export type StoredStep = {
  readonly action: Action
  readonly edits?: readonly LocatedEdit[]
  readonly plan?: { readonly id: string; readonly tasksLeft: number }
}

export function storable(
  { fileId }: Tools,
  call: string,
  { action, edits, tasksLeft }: Step,
  cwd?: string,
): StoredStep {
  if (tasksLeft !== undefined) return { action, plan: { id: planId(call), tasksLeft } }
  return edits ? { action, edits: locatedEdits(edits, fileId, cwd) } : { action }
}
