// What the OpenCode plugin shares with the import, so that both arrive at the same events. It loads no Effect.
export * from "../steps/ids.ts"
export type { Edit, Step } from "../steps/step.ts"
export { asksYou, startsSubagent, stepOf } from "./tools.ts"
