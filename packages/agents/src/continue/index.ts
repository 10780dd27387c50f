// What a plugin or a stop hook needs to continue an agent. Nothing here loads Effect.
export { type Act, askToContinue, type ContinueOutcome, obstacleIn, type Question } from "./ask.ts"
export { choiceFor, choicesFor, choose, forgetChoices, projectKey } from "./choices.ts"
export type { SourceFile } from "./files.ts"
export { type Setup, setupFor } from "./setup.ts"
export { askAtStop } from "./stop.ts"
export { trust } from "./trust.ts"
