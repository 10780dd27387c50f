export * from "./erasures.ts"
export { expiries } from "./retention.ts"
export { withdrawal } from "./withdrawal.ts"
