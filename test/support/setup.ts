// No test may see the real home folder or the settings of the person who runs it.
import { mkdtempSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { setTimeout } from "node:timers/promises"
import fc from "fast-check"
import { afterAll, beforeEach } from "vitest"

const PERSONAL =
  /^(LULL_|CLAUDE|CODEX_|GEMINI_|COPILOT_|CURSOR_|XDG_|DBUS_|TMUX|(WAYLAND_)?DISPLAY$|(NO|FORCE)_COLOR$)/
for (const name of Object.keys(process.env)) if (PERSONAL.test(name)) delete process.env[name]

const sandbox = mkdtempSync(join(tmpdir(), "lull-test-"))
Object.assign(process.env, { HOME: sandbox, USERPROFILE: sandbox, TZ: "UTC" })
afterAll(() => rmSync(sandbox, { recursive: true, force: true, maxRetries: 3 }))

// Vitest fails a run whose worker has not heard it for a minute, as in a row of tests that never yield.
beforeEach(() => setTimeout(1))

fc.configureGlobal({ seed: Number(process.env.SEED ?? 1) })
