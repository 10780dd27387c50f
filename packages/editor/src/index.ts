export type { Clock } from "./batcher.ts"
export type { Sighting } from "./sighting.ts"
export { type EditorOptions, watchEditor } from "./watch.ts"
