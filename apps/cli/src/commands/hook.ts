import type { Command } from "commander"
import { launch } from "../launch.ts"

/** Here for `--help`. A real call is told apart in `lull.ts`, before any of this is loaded. */
export const hook = (program: Command) =>
  program
    .command("hook <agent> <event>")
    .description("record one event of an agent, from its JSON on stdin (agents call this)")
    .action(() => void launch("hook"))
