export { systemFor } from "./choose.ts"
export { type Env, type Notice, NotifyFailed, type Presence, type System } from "./system.ts"
