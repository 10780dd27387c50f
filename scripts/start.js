import { spawnSync } from "node:child_process"
import { bin, buildCli } from "./build-cli.js"

buildCli()
const { status } = spawnSync(process.execPath, [bin, ...process.argv.slice(2)], {
  // npm runs scripts in the repository's root, but paths in the arguments are relative to the user.
  cwd: process.env.INIT_CWD,
  stdio: "inherit",
})
process.exit(status ?? 1)
