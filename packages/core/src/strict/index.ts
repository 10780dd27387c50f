export { answerLock, type LockAnswer, WAYS_OUT } from "./answers.ts"
export { OUTDOOR_TASKS, type OutdoorTask, taskNamed } from "./tasks.ts"
export { EXTENSION_INSTANCE, type LockView, type StrictView } from "./view.ts"
