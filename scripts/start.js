import { spawnSync } from "node:child_process"
import { existsSync } from "node:fs"
import { delimiter, join } from "node:path"
import { bin, buildCli } from "./build-cli.js"

buildCli()
const { status } = spawnSync(process.execPath, [bin, ...process.argv.slice(2)], {
  // npm runs scripts in the repository's root, but paths in the arguments are relative to the user.
  cwd: process.env.INIT_CWD,
  stdio: "inherit",
})
const isOnPath = (process.env.PATH ?? "")
  .split(delimiter)
  .some((folder) => ["lull", "lull.cmd"].some((name) => existsSync(join(folder, name))))
if (status === 0 && process.argv.length === 2 && !isOnPath) {
  console.error("\n Next: `npm start -- setup` connects your agents and puts `lull` on your PATH.")
  console.error(" Until then, type `npm start --` in place of `lull`.")
}
process.exit(status ?? 1)
