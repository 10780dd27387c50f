export { runDaemon } from "./daemon.ts"
export { doJob } from "./follow/heavy-work.ts"
