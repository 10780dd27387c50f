import { join, resolve } from "node:path"
import { userFolder } from "@lull/ledger/append"
import { type Install, TIMEOUT_SECONDS } from "../install/install.ts"

export const claudeInstall: Install = {
  folder: (env) => resolve(env.CLAUDE_CONFIG_DIR || join(userFolder(env), ".claude")),
  commands: ["claude"],
  userFile: "settings.json",
  projectFile: ".claude/settings.json",
  hasGroups: true,
  hasStatusLine: true,
  // Hooks in the background delay nothing but may finish out of order, which only a count can bear.
  entry: (command, { marksTurns }) => ({
    type: "command",
    command,
    timeout: TIMEOUT_SECONDS,
    ...(!marksTurns && { async: true }),
  }),
  disabledBy: (settings) => (settings.disableAllHooks === true ? '"disableAllHooks": true' : undefined),
}
