export type { Authorship } from "./authorship.ts"
export type { Commit, Lines, Written } from "./lines.ts"
