export { type Database, loadSqlite, SqliteMissing } from "./load.ts"
export { openToRead } from "./read.ts"
