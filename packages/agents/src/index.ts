export { AGENTS, type Agent, type AgentName } from "./agents.ts"
export { PROFILES, type Profile } from "./hook/hooks.ts"
export { ImportFailed } from "./import/failures.ts"
export { type Imported, type ImportOptions, importHistory } from "./import/import.ts"
export { type Change, changeHooks, type Wish } from "./install/change.ts"
export { type Inspected, inspect, isFound, lastTranscriptAt } from "./install/inspect.ts"
export {
  type Bundles,
  installRuntime,
  refreshRuntime,
  removeRuntime,
  runtimeFault,
  runtimeVersion,
} from "./install/runtime.ts"
export { noteNewFile, removeEmptyFolders, removeNotedFile, tracesOf } from "./install/traces.ts"
