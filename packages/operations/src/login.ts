import { existsSync } from "node:fs"
import { type Bundles, installRuntime, noteNewFile, removeNotedFile } from "@lull/agents/internal"
import { messageOf } from "@lull/core/internal"
import { editFile, ReadOnlyFile, readText } from "@lull/ledger/internal"
import { awaited, systemFor } from "@lull/system"
import type { Caller } from "./caller.ts"
import { explaining } from "./explaining.ts"
import { launcherIn } from "./path.ts"

export type Login = {
  readonly path: string
  readonly outcome: "installed" | "unchanged" | "removed" | "absent"
}

/** Where the agents keep their transcripts. At log-in, no shell has set these. */
const AGENT_FOLDERS = [
  "CLAUDE_CONFIG_DIR",
  "CODEX_HOME",
  "GEMINI_CLI_HOME",
  "COPILOT_HOME",
  "PI_CODING_AGENT_DIR",
  "QWEN_HOME",
  "KIMI_CODE_HOME",
  "KIRO_HOME",
  "XDG_DATA_HOME",
]
const READABLE = 0o644

const onFile = <Value>(path: string, work: () => Value) =>
  explaining(
    (cause) =>
      cause instanceof ReadOnlyFile
        ? cause.message
        : `Could not change ${path} (${messageOf(cause)}). Check that its folder is yours to write in.`,
    work,
  )

function loginItem({ env, home }: Caller) {
  const folders = AGENT_FOLDERS.flatMap((name) => (env[name] ? [[name, env[name]] as const] : []))
  return systemFor(env).loginItem([launcherIn(home), "daemon", "run"], Object.fromEntries(folders))
}

export function currentLogin(caller: Caller) {
  const { path } = loginItem(caller)
  return { path, isInstalled: existsSync(path) }
}

/** Has the daemon start at each log-in. If the system will not enable the file, the file stays. */
export async function installLogin(caller: Caller, { bundles }: { readonly bundles: Bundles }) {
  const { home } = caller
  const { path, text, enable } = loginItem(caller)
  installRuntime(home, bundles)
  const isRight = onFile(path, () => readText(path) === text)
  onFile(path, () => noteNewFile(home, path))
  if (!isRight) onFile(path, () => editFile(path, [text], READABLE))
  await awaited(enable)
  return { path, outcome: isRight ? "unchanged" : "installed" } satisfies Login
}

/** A daemon that runs goes on. Without its file nothing starts, so failing to disable it is no fault. */
export async function uninstallLogin(caller: Caller) {
  const { home } = caller
  const { path, disable } = loginItem(caller)
  const wasThere = existsSync(path)
  if (wasThere) {
    await awaited(disable).catch(() => {})
    onFile(path, () => removeNotedFile(home, path))
  }
  return { path, outcome: wasThere ? "removed" : "absent" } satisfies Login
}
