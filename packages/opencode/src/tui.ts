// The half that runs in OpenCode's terminal: it sees your hands, shows notices, and asks for your yes.
import { randomUUID } from "node:crypto"
import { TUI_INSTANCE } from "@lull/core/internal"
import type { Tui } from "./host.ts"
import { quietly } from "./quietly.ts"
import { recordInput } from "./tui/input.ts"
import { showNotices } from "./tui/notices.ts"
import { askForTrust } from "./tui/trust.ts"

async function tui(api: Tui) {
  const instance = TUI_INSTANCE + randomUUID()
  for (const start of [recordInput, showNotices, askForTrust]) quietly(start)(api, instance)
}

export default { id: "lull", tui }
