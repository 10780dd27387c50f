export { awaited } from "./awaited.ts"
export { hasDesktop, systemFor } from "./choose.ts"
export { launch, run, runWithin } from "./program.ts"
export { type Env, type Notice, type Notifier, NotifyFailed, type Presence, type System } from "./system.ts"
