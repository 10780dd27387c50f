// For lull's own packages. Unlike what index.ts exports, any release may change this.

export { AGENTS, type Agent, HISTORIES } from "./agents.ts"
export { isDatabase } from "./history/places.ts"
export type { Found } from "./history/source.ts"
export { hooksIn, PROFILES, type Profile } from "./hook/hooks.ts"
export { CLAIM, PIPE, RECEIPTS, STEPS_NOTE, stepIn } from "./hook/step-pipe.ts"
export { noticeClockSteps } from "./import/clock-steps.ts"
export { foldersInUse, usualPlaces } from "./import/find.ts"
export { hashOfFolder } from "./import/hashed-folders.ts"
export { importInto, unknownFiles } from "./import/import.ts"
export * from "./index.ts"
export { changeHooks } from "./install/change.ts"
export { quoted } from "./install/command.ts"
export { findErased, forgetProjects } from "./install/forget.ts"
export { inspect, isFound, lastTranscriptAt } from "./install/inspect.ts"
export {
  type Bundles,
  installRuntime,
  refreshRuntime,
  runtimeFault,
  runtimeVersion,
} from "./install/runtime.ts"
export { noteNewFile, removeEmptyFolders, removeNotedFile, tracesOf } from "./install/traces.ts"
export type { Change, Inspected, Wish } from "./install/wish.ts"
