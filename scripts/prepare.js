// Builds the command for `npm pack` and for an install from git. pnpm runs this too, on every install.
import { basename } from "node:path"
import { buildCli } from "./build-cli.js"

// Not the user agent: an npm that was started from a pnpm script keeps pnpm's.
const underPnpm = basename(process.env.npm_execpath ?? "").startsWith("pnpm")
if (!underPnpm && !process.env.LULL_BUILDING) buildCli()
