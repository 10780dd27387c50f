// No test may see the real home folder or the settings of the person who runs it.
import { mkdtempSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import fc from "fast-check"
import { afterAll } from "vitest"

const PERSONAL =
  /^(LULL_|CLAUDE|CODEX_|GEMINI_|COPILOT_|CURSOR_|XDG_|DBUS_|TMUX|(WAYLAND_)?DISPLAY$|(NO|FORCE)_COLOR$)/
for (const name of Object.keys(process.env)) if (PERSONAL.test(name)) delete process.env[name]

const sandbox = mkdtempSync(join(tmpdir(), "lull-test-"))
Object.assign(process.env, { HOME: sandbox, USERPROFILE: sandbox, TZ: "UTC" })
afterAll(() => rmSync(sandbox, { recursive: true, force: true, maxRetries: 3 }))

fc.configureGlobal({ seed: Number(process.env.SEED ?? 1) })
