export { systemFor } from "./choose.ts"
export {
  type Env,
  LoginFailed,
  type LoginItem,
  type Notice,
  NotifyFailed,
  OpenFailed,
  type Presence,
  type System,
} from "./system.ts"
