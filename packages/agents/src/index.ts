export type { AgentName } from "./agents.ts"
export { ImportFailed } from "./import/failures.ts"
export { type Imported, type ImportOptions, importHistory } from "./import/import.ts"
