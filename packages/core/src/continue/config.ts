import { isRecord } from "../events/check.ts"

const STUCK_ACTIONS = ["ignore", "abort", "abort_and_retry"] as const

/** `idle-continue.json`, under the names that the `opencode-idle-continue` plugin gave its keys. */
export type ContinueConfig = {
  readonly enabled: boolean
  readonly log_enabled: boolean
  readonly prompt_file: string
  readonly enable_default_prompt: boolean
  readonly debounce_delay_ms: number
  readonly watch_files: readonly string[]
  readonly check_interval_minutes: number
  readonly max_idle_cycles: number
  readonly subagent_enabled: boolean
  readonly subagent_agent_type: string
  readonly subagent_delay_ms: number
  readonly stuck_threshold_minutes: number
  readonly ai_stuck_action: (typeof STUCK_ACTIONS)[number]
  readonly ai_stuck_retry_prompt: string
}

export const defaultContinueConfig: ContinueConfig = {
  enabled: true,
  log_enabled: false,
  prompt_file: "idle-prompt.md",
  enable_default_prompt: false,
  debounce_delay_ms: 5_000,
  watch_files: ["task.md", "wish-list.md"],
  check_interval_minutes: 30,
  max_idle_cycles: 5,
  subagent_enabled: false,
  subagent_agent_type: "explore",
  subagent_delay_ms: 60_000,
  stuck_threshold_minutes: 20,
  ai_stuck_action: "ignore",
  ai_stuck_retry_prompt: "continue",
}

/** They are read again every few seconds. */
const MAX_WATCHED_FILES = 100

// Plain checks and no Schema, because a stop hook cannot load Effect.
type Rule = readonly [allowed: string, holds: (value: unknown) => boolean]

const isText = (value: unknown) => typeof value === "string" && value.trim() !== ""
const isAmount = (value: unknown): value is number =>
  typeof value === "number" && value >= 0 && value <= Number.MAX_SAFE_INTEGER
const flag: Rule = ["true or false", (value) => typeof value === "boolean"]
const text: Rule = ["a text that is not empty", isText]
const delay: Rule = ["a number, 0 or more", isAmount]
const positive: Rule = ["a number above 0", (value) => isAmount(value) && value > 0]

const RULES: { readonly [Key in keyof ContinueConfig]: Rule } = {
  enabled: flag,
  log_enabled: flag,
  prompt_file: text,
  enable_default_prompt: flag,
  debounce_delay_ms: delay,
  watch_files: [
    `a list of at most ${MAX_WATCHED_FILES} file names`,
    (value) => Array.isArray(value) && value.length <= MAX_WATCHED_FILES && value.every(isText),
  ],
  check_interval_minutes: positive,
  max_idle_cycles: ["a whole number above 0", (value) => Number.isInteger(value) && Number(value) > 0],
  subagent_enabled: flag,
  subagent_agent_type: ["an agent's name", (value) => typeof value === "string" && /^[\w./ -]+$/.test(value)],
  subagent_delay_ms: delay,
  stuck_threshold_minutes: positive,
  ai_stuck_action: [
    `one of ${STUCK_ACTIONS.join(", ")}`,
    (value) => STUCK_ACTIONS.some((is) => is === value),
  ],
  ai_stuck_retry_prompt: text,
}

/** The config with its defaults, or what is wrong with it. Keys that lull does not know are passed over. */
export function continueConfigOf(
  json: unknown,
  defaults = defaultContinueConfig,
): { config: ContinueConfig } | { fault: string } {
  if (!isRecord(json)) return { fault: "it must hold one JSON object" }
  const given = Object.entries(RULES).filter(([key]) => json[key] !== undefined && json[key] !== null)
  const wrong = given.find(([key, [, holds]]) => !holds(json[key]))
  if (wrong) return { fault: `"${wrong[0]}" must be ${wrong[1][0]}` }
  return {
    config: { ...defaults, ...Object.fromEntries(given.map(([key]) => [key, json[key]])) },
  }
}
