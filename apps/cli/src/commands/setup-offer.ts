import type { Imported, Profile } from "@lull/agents/internal"
import type { Caller, Installed } from "@lull/operations"
import type { Space } from "@lull/routines"
import type { Questioner } from "../terminal/ask.ts"

export type SystemPart = "path" | "login" | "daemon" | "tmux" | "notice"

/** What a step did: its part of the JSON, and its lines. */
export type Done = {
  readonly data: { readonly [Name in SystemPart]?: object } & {
    readonly hooks?: Installed
    readonly statusLine?: Installed
    readonly imported?: Imported
    readonly space?: Space
  }
  readonly lines: readonly string[]
}

export type Offer = {
  readonly shown?: readonly string[]
  /** Without a question, there is nothing to decide and it is simply done. */
  readonly question?: string
  /** A no to this one ends the set-up. */
  readonly isEssential?: boolean
  readonly apply?: () => Done | Promise<Done>
  /** Work that asks as it goes, once the rest is done. `--yes` gives it nobody to ask. */
  readonly converse?: (questioner: Questioner | undefined) => Promise<Done>
  /** Questions with more answers than yes and no, which give the offer to take. `--yes` asks none. */
  readonly ask?: (questioner: Questioner) => Promise<Offer>
}

export type Choices = { readonly profile: Profile | "current" }

/** A step looks and offers. Nothing is changed until every question has its answer. */
export type Step = (caller: Caller, choices: Choices) => Offer
