import { join, resolve } from "node:path"
import { userFolder } from "@lull/ledger/internal/append"
import { type Install, TIMEOUT_SECONDS } from "../install/install.ts"

/** The CLI and VS Code both read every file in these folders, so lull has one of its own. */
export const copilotInstall: Install = {
  folder: (env) => resolve(env.COPILOT_HOME || join(userFolder(env), ".copilot")),
  commands: ["copilot"],
  userFile: "hooks/lull.json",
  projectFile: ".github/hooks/lull.json",
  hasGroups: false,
  version: 1,
  entry: (command) => ({ type: "command", command, timeoutSec: TIMEOUT_SECONDS }),
  disabledBy: (settings) => (settings.disableAllHooks === true ? '"disableAllHooks": true' : undefined),
}
