// For lull's own packages. Unlike what index.ts exports, any release may change this.

export { appendEvents } from "./append/append.ts"
export {
  attempt,
  entriesOf,
  MAX_PATH_LENGTH,
  makeFolder,
  neverMake,
  readText,
  replaceFile,
  unlessMissing,
} from "./append/disk.ts"
export type { Excluded } from "./append/excluded-folders.ts"
export {
  appendExclusions,
  erasuresHere,
  joinedMachines,
  readExclusions,
  uptimeMs,
} from "./append/exclusions.ts"
export { folderMatcher, readingsOf } from "./append/globs.ts"
export { knownMachine, machineOf, userFolder } from "./append/home.ts"
export { type Names, namesIn, type Place } from "./append/names.ts"
export { allNames, noteOf, parseKind, pathOf, sharedKindText } from "./append/notes.ts"
export { appendToOwners } from "./append/owners.ts"
export { forgetGlobs } from "./append/past-globs.ts"
export { beginPause, endPauses } from "./append/pauses.ts"
export { canRun } from "./append/program.ts"
export { openRecording, type Recording, signOf } from "./append/recording.ts"
export { goneFolders, locate, real, withParents } from "./append/repository.ts"
export { readCache, writeCache } from "./cache.ts"
export { checkWritable, editFile, ReadOnlyFile, targetOf } from "./edit-file.ts"
export * from "./erase/index.ts"
export { rewrite } from "./erase/rewrite.ts"
export * from "./exclusions/index.ts"
export { asLedgerFailure, Busy, onPath } from "./failure.ts"
export * from "./index.ts"
export { ledgerFailure, onDisk } from "./ledger.ts"
export { holding, type Waiting } from "./lock.ts"
export { type Machine, machinesIn, nameMachine } from "./machines.ts"
export { clearFolder, isDraft, ownFiles, ownPaths, removeOwnFiles } from "./own-files.ts"
export { type Cursor, follow } from "./present/follow.ts"
export { type DayFile, dayFiles, ofMachine, writerOf } from "./read/day-files.ts"
export { readEvents } from "./read/lines.ts"
export { type SkippedLine, skippedEvents, skippedExclusions } from "./read/skipped.ts"
export { receive } from "./receive.ts"
export { removeIfEmpty } from "./remove.ts"
export { identifyProjects, repositoryAt, unidentified } from "./repositories.ts"
export { type Assignment, allowedFor, checked, parseSetting } from "./settings/check.ts"
export { settingsPath } from "./settings/entries.ts"
export { saveSetting, settingsIn } from "./settings/file.ts"
export { lastGoodPath } from "./settings/last-good.ts"
export { lenientSettings } from "./settings/lenient.ts"
export { withValues } from "./settings/merge.ts"
export { eventDays, eventsByDay } from "./store/events.ts"
export { changedFiles, readRecords } from "./store/freshness.ts"
export { readHistory } from "./store/history.ts"
export { openStore, type Store } from "./store/store.ts"
export { systemZone } from "./zone.ts"
