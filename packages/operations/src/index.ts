export { browseActivity } from "./activity.ts"
export { anonymousOverview, anonymousReport } from "./anonymous.ts"
export { finishBreak, nextBreak, setHold, skipBreak, snoozeBreak, startBreak, undoPutOff } from "./breaks.ts"
export { addBrowser, type Browser, browserWith, listBrowsers, revokeBrowsers } from "./browsers.ts"
export { type Caller, callerOf, faultOf } from "./caller.ts"
export * from "./channels/index.ts"
export { chatAmong, chatCalled, dismissChat, goTo, muteChat } from "./chats.ts"
export {
  browseChecks,
  deferQuestion,
  noteReactions,
  rateSleepiness,
  rateWorkload,
  removeAnswer,
  validation,
} from "./checks.ts"
export {
  changeSetting,
  changeSettings,
  getSetting,
  type ListedSetting,
  listSettings,
  settingNotes,
  settingsForm,
} from "./config.ts"
export {
  type Continuing,
  continueChat,
  continueEverywhere,
  continueProject,
  currentContinuing,
  trustFiles,
  untrustedFiles,
} from "./continue.ts"
export { dayIn, readDay } from "./day.ts"
export { type DemoFrame, demo } from "./demo.ts"
export type { Finding } from "./doctor/check.ts"
export { type Diagnosis, doctor } from "./doctor/doctor.ts"
export {
  type EegFile,
  type EegImported,
  EegOptionNeeded,
  importEegFile,
  readEegFile,
  type Skips,
  whileReadingEeg,
} from "./eeg-files.ts"
export {
  clearPart,
  type Erased,
  type ErasePlan,
  type EraseRequest,
  erase,
  planErasure,
} from "./erase.ts"
export { downloadOf, exportOf, startOfFile } from "./export.ts"
export { browseFocus, type CurrentFocus, currentFocus, type NamedFocus, setShield } from "./focus.ts"
export { currentForecast, scoreForecast } from "./forecast.ts"
export type { Trial } from "./history.ts"
export { listHooks, setHooks } from "./hooks.ts"
export { catchUp, importTranscripts } from "./import.ts"
export { Backlog, importAll, refuseBacklog } from "./import-all.ts"
export { type ExportImported, importExport } from "./import-export.ts"
export { type Installed, install, uninstall } from "./install.ts"
export { lastWeekOf } from "./last-week.ts"
export { noteLeftOut } from "./left-out.ts"
export { currentLogin, installLogin, type Login, uninstallLogin } from "./login.ts"
export { listMachines, machineLabels, nameThisMachine } from "./machines.ts"
export { browseHistory, type Overview, overviewOf } from "./overview.ts"
export { NOTHING_ELSE, pageOf, reportPage } from "./page.ts"
export { currentPath, type OnPath, putOnPath } from "./path.ts"
export { importEarlierWork, type Paused, pausedOf, pauseRecording, resumeRecording } from "./pause.ts"
export { type PhoneWish, setUpPhone, testPhone, turnPhoneOff } from "./phone.ts"
export { type Query, type Selected, select } from "./query.ts"
export { replayHistory } from "./replay.ts"
export { latestTimelines, type NamedReport, type NamedTurn, reportOf, turnsOf } from "./report.ts"
export { isUntidy, tidy } from "./retention.ts"
export {
  browseRoutines,
  type ListedRoutine,
  listRoutines,
  pickRoutine,
  removeProgram,
  routineLibrary,
  saveProgram,
} from "./routines.ts"
export { sampleFor } from "./sample.ts"
export { currentSettings, settingsAndFault } from "./settings.ts"
export { askSql, SQL_TABLES } from "./sql.ts"
export { CHAT_DAYS, currentStatus, type NamedSession, type Present, type Status, statusOf } from "./status.ts"
export { askForTrial, currentStrict, type StrictStatus, setStrict } from "./strict.ts"
export { strictLacks } from "./strict-needs.ts"
export { bindTmuxKey, currentTmuxKey, TMUX_KEYS } from "./tmux-key.ts"
export { type AllUninstalled, uninstallAll } from "./uninstall-all.ts"
export {
  type JudgedImage,
  type ModelScore,
  type ScoredPhoto,
  scoreModel,
  verifyImage,
} from "./verify-image.ts"
export { startWalk } from "./walk.ts"
export { whatIf } from "./what-if.ts"
