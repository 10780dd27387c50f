// Builds the editor extension alone, without the minutes that compiling SQLite can take.
import { buildCli } from "./build-cli.js"
import { install, pnpm, TO_STDERR } from "./pnpm.js"

buildCli()
console.error("Building the extension…")
install("--ignore-scripts", "--filter", "@lull/vscode...")
pnpm(["--silent", "--filter", "@lull/vscode", "run", "build"], TO_STDERR)
