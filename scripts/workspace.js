// Runs one of the workspace's tools, after installing whatever is missing.
import { install, pnpm } from "./pnpm.js"

install()
pnpm(["exec", ...process.argv.slice(2)])
