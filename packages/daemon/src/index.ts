export { runDaemon } from "./daemon.ts"
export { doJob } from "./job.ts"
export { type Services, services } from "./process/caller.ts"
