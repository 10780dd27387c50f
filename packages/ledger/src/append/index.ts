// All that a hook needs. Nothing here loads Effect or reads history.
export { appendEvents } from "./append.ts"
export { readText, replaceFile } from "./disk.ts"
export { type Env, homeOf, userFolder } from "./home.ts"
export { readSmallFile, TOO_DEEP, tooDeepAt } from "./json-limits.ts"
export { tryLock } from "./lock.ts"
export { type Names, namesIn, type Place } from "./names.ts"
export { openRecording, type Recording, signOf } from "./recording.ts"
export { attempt, gitFoldersOf, locate, real } from "./repository.ts"
