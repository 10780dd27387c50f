export * from "./erasures.ts"
export { expiries } from "./retention.ts"
