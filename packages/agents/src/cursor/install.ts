import { resolve } from "node:path"
import { userFolder } from "@lull/ledger/internal/append"
import { type Install, TIMEOUT_SECONDS } from "../install/install.ts"

export const cursorInstall: Install = {
  folder: (env) => resolve(userFolder(env), ".cursor"),
  commands: ["cursor", "cursor-agent"],
  userFile: "hooks.json",
  projectFile: ".cursor/hooks.json",
  hasGroups: false,
  version: 1,
  entry: (command) => ({ command, timeout: TIMEOUT_SECONDS }),
}
