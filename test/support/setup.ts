// No test may see the real home folder or the settings of the person who runs it.
import { mkdtempSync, readFileSync, realpathSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { setTimeout } from "node:timers/promises"
import fc from "fast-check"
import { afterAll, beforeEach, expect, vi } from "vitest"
import { homeAt } from "./system.ts"

const PERSONAL =
  /^(LULL_|CLAUDE|CODEX_|GEMINI_|COPILOT_|CURSOR_|XDG_|DBUS_|TMUX|(LOCAL)?APPDATA$|(WAYLAND_)?DISPLAY$|(NO|FORCE)_COLOR$)/
for (const name of Object.keys(process.env)) if (PERSONAL.test(name)) delete process.env[name]

// The temporary folder is behind a link on macOS, and may have a short name such as RUNNER~1 on Windows.
const sandbox = realpathSync.native(mkdtempSync(join(tmpdir(), "lull-test-")))
Object.assign(process.env, { ...homeAt(sandbox), TZ: "UTC" })

// The next file runs in this process too, and keeps the modules that are loaded. A mock must reach them all, and then go.
const hasMocks = /vi\.(mock|doMock)\(/.test(readFileSync(expect.getState().testPath, "utf8"))
if (hasMocks) vi.resetModules()
afterAll(() => {
  rmSync(sandbox, { recursive: true, force: true, maxRetries: 10 })
  vi.useRealTimers().restoreAllMocks().unstubAllGlobals().unstubAllEnvs()
  if (hasMocks) vi.resetModules()
})

// Vitest fails a run whose worker has not heard it for a minute, as in a row of tests that never yield.
beforeEach(() => setTimeout(1))

fc.configureGlobal({ seed: Number(process.env.SEED ?? 1) })
