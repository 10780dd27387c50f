export type { AgentName } from "./agents.ts"
export { importHistory } from "./import/as-effect.ts"
export { ImportFailed } from "./import/failures.ts"
export type { Imported, ImportOptions } from "./import/import.ts"
