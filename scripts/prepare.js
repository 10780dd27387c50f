// Builds the command for `npm pack` and for an install from git. pnpm runs this too, on every install.
import { buildCli } from "./build-cli.js"

const underPnpm = process.env.npm_config_user_agent?.startsWith("pnpm")
if (!underPnpm && !process.env.LULL_BUILDING) buildCli()
