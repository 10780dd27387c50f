import { ask, wake } from "@lull/client/node"
import { localDate, MINUTE_MS } from "@lull/core/internal"
import type { Caller } from "@lull/operations"
import { listBrowsers, revokeBrowsers } from "@lull/operations"
import { awaited } from "@lull/system"
import type { Command } from "commander"
import { type Json, jsonOption } from "../options.ts"
import { run } from "../run.ts"
import { show } from "../terminal/output.ts"
import { bold } from "../terminal/style.ts"
import { count, timeOfDay } from "../terminal/words.ts"
import { startDaemon } from "./daemon.ts"

const NONE = "No browser is paired. `lull browser pair` gives a code."

async function pair(caller: Caller, { json }: Json) {
  const issued = await awaited(ask(await startDaemon(caller), "POST /api/pairing-code", undefined))
  show(json, issued, ({ code, until }) => [
    `Enter this in the extension's popup. It works once, within ${count(Math.round((until - Date.now()) / MINUTE_MS), "minute")}:`,
    bold(code),
  ])
}

function list(caller: Caller, { json }: Json) {
  const [browsers, zone] = [listBrowsers(caller), caller.zone()]
  const lines = browsers.map(
    ({ id, pairedAt }) => `${id}  paired ${localDate(pairedAt, zone)} ${timeOfDay(pairedAt, zone)}`,
  )
  show(json, { browsers }, () => (lines.length > 0 ? lines : NONE))
}

async function revoke(caller: Caller, id: string | undefined, { json }: Json) {
  const revoked = revokeBrowsers(caller, id)
  await awaited(wake(caller.home))
  show(json, { revoked }, () => (revoked.length > 0 ? revoked.map((each) => `Revoked ${each.id}.`) : NONE))
}

export function browser(program: Command) {
  const parent = program.command("browser").description("pair the Chrome extension, or revoke it")
  const add = (name: string, description: string) =>
    parent.command(name).description(description).addOption(jsonOption())

  add("pair", "print a code for the extension's popup").action((flags) =>
    run((caller) => pair(caller, flags)),
  )
  add("list", "list the paired browsers").action((flags) => run((caller) => list(caller, flags)))
  add("revoke [id]", "end one browser's pairing, or that of all").action((id, flags) =>
    run((caller) => revoke(caller, id, flags)),
  )
}
