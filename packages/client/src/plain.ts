// For a page that calls the daemon with bare `fetch`. Nothing here loads Effect.
export { type Address, headersOf, LOOPBACK, originOf } from "./address.ts"
export type { BreakFinish, BreakStart, HoldChange } from "./api/breaks.ts"
export type { Deferral } from "./api/checks.ts"
export type { Health } from "./api/daemon.ts"
export type { Report, ReportedEvent, Stored } from "./api/events.ts"
export type { Attachment } from "./api/state.ts"
export { type ButtonId, type DaemonState, isDaemonState, lineOfState, stateInLine } from "./daemon-state.ts"
export type * from "./dashboard.ts"
