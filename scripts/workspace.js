// Runs one of the workspace's tools, after installing whatever is missing.
import { existsSync } from "node:fs"
import { join } from "node:path"
import { install, pnpm, root, TO_STDERR } from "./pnpm.js"

install()
// `npm start` installs SQLite without compiling it, and no later install makes up for that.
const sqlite = join(root, "packages/sqlite/node_modules/better-sqlite3")
if (existsSync(sqlite) && !existsSync(join(sqlite, "build")))
  pnpm(["--filter", "@lull/sqlite", "rebuild", "better-sqlite3"], TO_STDERR)
pnpm(["exec", ...process.argv.slice(2)])
