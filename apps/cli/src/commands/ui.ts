import { dashboardLink } from "@lull/client/node"
import { Host } from "@lull/operations"
import { systemFor } from "@lull/system"
import type { Command } from "commander"
import * as Effect from "effect/Effect"
import { type Json, jsonOption, trialOf } from "../options.ts"
import { run } from "../run.ts"
import { show, warn } from "../terminal/output.ts"
import { startDaemon } from "./daemon.ts"

const openDashboard = ({ json, open }: Json & { readonly open: boolean }) =>
  Effect.gen(function* () {
    const url = yield* Effect.flatMap(startDaemon, dashboardLink)
    show(json, { url }, () => ["Your dashboard (the link works once, within a few minutes):", url])
    if (!open) return
    const { env } = yield* Host
    yield* Effect.catchAll(systemFor(env).open(url), ({ reason }) =>
      Effect.sync(() => warn(`Could not open a browser (${reason}). Open the link yourself.`)),
    )
  })

export const ui = (program: Command) =>
  program
    .command("ui")
    .description("open the dashboard in your browser")
    .option("--no-open", "only print the link")
    .addOption(jsonOption())
    .action((flags, command: Command) => {
      if (trialOf(command).overrides)
        command.error("error: the dashboard takes no --set. Use lull config set.")
      return run(openDashboard(flags))
    })
