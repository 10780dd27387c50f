import type { Standing } from "../events/vocabulary.ts"

const WORDS: Readonly<Record<Standing, string>> = {
  armed: "armed",
  counting: "armed, and about to continue",
  waiting: "armed, and waiting because the last prompt brought no progress",
  present: "armed for when you are on a break or away",
  interrupted: "stopped until your next prompt, because you interrupted the agent",
  "no-progress": "stopped, because too many prompts brought no progress (continue.maxWithoutProgress)",
  "daily-cap": "stopped, because the prompts for these 24 hours are used up (continue.maxADay)",
  off: "off",
  "no-prompt": "off, because there is no prompt file",
  untrusted: "stopped until you approve its files with `lull continue trust`",
  "broken-config": "stopped, because a file of its own is broken: `lull continue` names the fault",
  paused: "stopped, because lull records nothing here or now",
  rival: "stopped, because opencode-idle-continue is loaded too",
  clock: "stopped, because the clock has gone back behind an earlier send",
  unwritable: "stopped, because lull cannot write to its ledger",
}

/** Ends the sentence "Continuing is …". */
export const standingInWords = (standing: Standing) => WORDS[standing]

export const isArmed = (standing: Standing) => WORDS[standing].startsWith("armed")
