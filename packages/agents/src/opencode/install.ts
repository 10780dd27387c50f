import { resolve } from "node:path"
import { userFolder } from "@lull/ledger/internal/append"
import type { Hooks } from "../hook/hooks.ts"
import type { Install } from "../install/install.ts"

/** OpenCode calls no hooks: the plugin records from inside it. */
export const opencodeHooks: Hooks = {
  agent: "opencode",
  surface: "terminal",
  events: {},
  sessionOf: () => undefined,
  foldersOf: () => [],
  reply: () => "",
}

export const opencodeInstall: Install = {
  folder: (env) => resolve(env.XDG_CONFIG_HOME || resolve(userFolder(env), ".config"), "opencode"),
  commands: ["opencode"],
  userFile: "plugins/lull.js",
  projectFile: ".opencode/plugins/lull.js",
  isPlugin: true,
  hasGroups: false,
  entry: () => ({}),
}
