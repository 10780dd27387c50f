export { discardIndex, type IndexedTable, isDamage, openIndex, type Part, partsOf } from "./ledger-index.ts"
export { type Database, loadSqlite, SqliteMissing } from "./load.ts"
export { type Answer, ask, whyRefused } from "./query.ts"
export { openToRead } from "./read.ts"
