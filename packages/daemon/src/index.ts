export { runDaemon } from "./daemon.ts"
export { doJob } from "./job.ts"
