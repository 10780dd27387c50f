import type { SkippedLine } from "@lull/ledger/internal"
import type { Caller } from "../caller.ts"

/** One link between an agent and what you see. */
export type Finding = {
  readonly link: string
  /** "off": not in use, which is no fault. */
  readonly state: "ok" | "warn" | "fail" | "off"
  readonly detail: string
  readonly lastWorkedAt: number | null
  /** The command or the step that mends it. */
  readonly mend: string | null
  /** The first of the ledger's lines that cannot be used. */
  readonly skipped?: readonly SkippedLine[]
}

export type Visit = {
  readonly home: string
  readonly env: Readonly<Record<string, string | undefined>>
  readonly now: number
  /** Folders whose own hooks count too. */
  readonly projects: readonly string[]
}

/** A check that throws is itself a finding, under its name. */
export type Check = {
  readonly name: string
  readonly run: (visit: Visit, caller: Caller) => readonly Finding[] | Promise<readonly Finding[]>
}

type More = { readonly lastWorkedAt?: number | undefined; readonly mend?: string | undefined }

export const finding = (link: string, state: Finding["state"], detail: string, more: More = {}): Finding => ({
  link,
  state,
  detail,
  lastWorkedAt: more.lastWorkedAt ?? null,
  mend: more.mend ?? null,
})
