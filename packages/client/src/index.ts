export { Access, Refused, Unauthorized } from "./api/access.ts"
export { Api } from "./api/api.ts"
export { connect, statesOf } from "./client.ts"
export * from "./plain.ts"
