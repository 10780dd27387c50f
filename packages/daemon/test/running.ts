import { readFileSync } from "node:fs"
import { join } from "node:path"
import { onTestFinished, vi } from "vitest"
import { tempDir, write } from "../../../test/support/files.ts"
import { fetchAfresh } from "../../../test/support/http.ts"
import { bin, newUser } from "../../../test/support/lull.ts"

export const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 50 })

/** A break is offered 6 s after a sign of you. */
export const SOON = {
  breaks: { intervalMinutes: 0.1, earlyMinutes: 0, pauseSeconds: 3 },
  summary: { enabled: false },
}

/** A user whose daemon is stopped when the test ends. With nothing on PATH, it has no desktop. */
export function daemonUser(settings = {}, env = {}, atEnd = onTestFinished, command = bin) {
  const user = newUser({ PATH: tempDir(), ...env }, command)
  const configure = (text) => write(join(user.home, "config.json"), text)
  configure(JSON.stringify(settings))
  atEnd(() => void user.lull(["daemon", "stop"]))
  const listing = () => JSON.parse(readFileSync(join(user.home, "run/daemon.json"), "utf8"))

  function call(path, body, options = {}) {
    const { port, token } = listing()
    return fetchAfresh(`http://127.0.0.1:${port}/api${path}`, {
      ...(body && { method: "POST", body: JSON.stringify(body) }),
      headers: { authorization: `Bearer ${token}`, "content-type": "application/json" },
      ...options,
    })
  }
  return {
    ...user,
    configure,
    listing,
    call,
    startDaemon: () => user.json(["daemon", "start"]),
    state: async () => (await call("/state")).json(),
    sitDown: (agoMs = 0) =>
      call("/events", { events: [{ type: "user.acted", at: Date.now() - agoMs, surface: "terminal" }] }),
  }
}
