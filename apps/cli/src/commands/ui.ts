import { dashboardLink } from "@lull/client/node"
import type { Caller } from "@lull/operations"
import { awaited, systemFor } from "@lull/system"
import type { Command } from "commander"
import { type Json, jsonOption, trialOf } from "../options.ts"
import { run } from "../run.ts"
import { show, warn } from "../terminal/output.ts"
import { startDaemon } from "./daemon.ts"

async function openDashboard(caller: Caller, { json, open }: Json & { readonly open: boolean }) {
  const url = await awaited(dashboardLink(await startDaemon(caller)))
  show(json, { url }, () => ["Your dashboard (the link works once, within a few minutes):", url])
  if (!open) return
  await awaited(systemFor(caller.env).open(url)).catch(({ reason }) =>
    warn(`Could not open a browser (${reason}). Open the link yourself.`),
  )
}

export const ui = (program: Command) =>
  program
    .command("ui")
    .description("open the dashboard in your browser")
    .option("--no-open", "only print the link")
    .addOption(jsonOption())
    .action((flags, command: Command) => {
      if (trialOf(command).overrides)
        command.error("error: the dashboard takes no --set. Use lull config set.")
      return run((caller) => openDashboard(caller, flags))
    })
