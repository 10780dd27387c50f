// All that a hook needs. Nothing here loads Effect or reads history.
export { appendEvents } from "./append.ts"
export { type Env, homeOf } from "./home.ts"
export { type Names, namesIn, type Place } from "./names.ts"
