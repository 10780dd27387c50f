import { claudeHistory } from "./claude/history.ts"
import { claudeHooks } from "./claude/hooks.ts"
import { claudeInstall } from "./claude/install.ts"
import { codexHistory } from "./codex/history.ts"
import { codexHooks } from "./codex/hooks.ts"
import { codexInstall } from "./codex/install.ts"
import { copilotHooks } from "./copilot/hooks.ts"
import { copilotInstall } from "./copilot/install.ts"
import { cursorHooks } from "./cursor/hooks.ts"
import { cursorInstall } from "./cursor/install.ts"
import { geminiHistory } from "./gemini/history.ts"
import { geminiHooks } from "./gemini/hooks.ts"
import { geminiInstall } from "./gemini/install.ts"
import type { History } from "./history/history.ts"
import type { Hooks } from "./hook/hooks.ts"
import type { Install } from "./install/install.ts"
import { opencodeHistory } from "./opencode/history.ts"
import { opencodeHooks, opencodeInstall } from "./opencode/install.ts"

/** For an agent whose past lull cannot read: it has no folders, and no file is its own. */
const NO_HISTORY: History = {
  folders: () => [],
  endings: [],
  startOf: () => undefined,
  reader: () => ({ read: () => "broken" }),
}

const agent = <Name extends string>(
  name: Name,
  title: string,
  hooks: Hooks,
  install: Install,
  history = NO_HISTORY,
) => ({ name, title, hooks, install, history })

/** The agents that lull knows. A new one is a folder beside these, and a line here. */
export const AGENTS = [
  agent("claude", "Claude Code", claudeHooks, claudeInstall, claudeHistory),
  agent("codex", "Codex", codexHooks, codexInstall, codexHistory),
  agent("gemini", "Gemini CLI", geminiHooks, geminiInstall, geminiHistory),
  agent("cursor", "Cursor", cursorHooks, cursorInstall),
  agent("copilot", "Copilot", copilotHooks, copilotInstall),
  agent("opencode", "OpenCode", opencodeHooks, opencodeInstall, opencodeHistory),
] as const

export type Agent = (typeof AGENTS)[number]
export type AgentName = Agent["name"]
