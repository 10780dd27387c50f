import type { DebugSession } from "vscode"
import type { Scope } from "./scope.ts"

export function watchDebug({ api, clock, batch, on }: Scope): void {
  // A debugger starts a child session for each process or page, and those are no sessions of yours.
  const note = (type: "debug.started" | "debug.ended") => (session: DebugSession) => {
    if (!session.parentSession) batch.put({ type, at: clock.now(), within: session.workspaceFolder?.uri })
  }
  on(api.debug.onDidStartDebugSession, note("debug.started"))
  on(api.debug.onDidTerminateDebugSession, note("debug.ended"))
  on(api.debug.onDidChangeBreakpoints, ({ added, removed }) => {
    if (added.length + removed.length === 0) return
    const breakpoints = api.debug.breakpoints.length
    batch.put({ type: "breakpoints.changed", at: clock.now(), breakpoints }, "breakpoints")
  })
}
