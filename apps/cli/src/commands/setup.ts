import type { Profile } from "@lull/agents/internal"
import type { Caller } from "@lull/operations"
import type { Command } from "commander"
import { type Json, jsonOption } from "../options.ts"
import { EXIT, run } from "../run.ts"
import { nextScreen } from "../screens/setup.ts"
import { type Questioner, questioner } from "../terminal/ask.ts"
import { print, printJson, warn, writeErr } from "../terminal/output.ts"
import { profileOption, tellFaults } from "./install.ts"
import type { Done, Offer } from "./setup-offer.ts"
import { STEPS } from "./setup-steps.ts"
import { pathAdvice } from "./setup-system.ts"

type Flags = Json & { readonly yes?: boolean; readonly profile?: Profile }

/** The offers that were taken, or why there are none. */
async function choose(offers: readonly Offer[], asker: Questioner, { yes, json }: Flags) {
  const taken: Offer[] = []
  for (const offer of offers) {
    if (offer.shown && !json) print(offer.shown)
    else if (offer.shown && !yes) writeErr(`${offer.shown.join("\n")}\n`)
    const answer = yes || offer.question === undefined || (await asker.confirm(offer.question))
    if (answer === undefined) return "unanswered"
    if (answer) taken.push(offer.ask && !yes ? await offer.ask(asker) : offer)
    else if (offer.isEssential) return "declined"
  }
  return taken
}

async function setUp(caller: Caller, flags: Flags, asker: Questioner) {
  const offers = STEPS.map((step) => step(caller, { profile: flags.profile ?? "current" }))
  const taken = await choose(offers, asker, flags)
  if (taken === "unanswered") {
    warn("No answer came, so nothing was changed. To set up without questions, run: lull setup --yes")
    process.exitCode = EXIT.failed
  }
  if (typeof taken === "string") {
    if (flags.json) printJson({ outcome: taken })
    else if (taken === "declined") print("Nothing was changed.")
    return
  }
  let data: Done["data"] = {}
  if (!flags.json) print("")
  for (const { apply, converse } of taken) {
    const done = await (apply?.() ?? converse?.(flags.yes || flags.json ? undefined : asker))
    if (!done) continue
    data = { ...data, ...done.data }
    if (!flags.json && done.lines.length > 0) print(done.lines)
    for (const installed of [done.data.hooks, done.data.statusLine]) if (installed) tellFaults(installed)
  }
  if (flags.json) printJson({ outcome: "done", ...data })
  else print(nextScreen(data.hooks, pathAdvice(caller)))
}

export const setupCommand = (program: Command) =>
  program
    .command("setup")
    .description("connect your agents, import the past and start the daemon")
    .option("-y, --yes", "answer yes to every question")
    .addOption(profileOption())
    .addOption(jsonOption())
    .action((flags: Flags) =>
      run((caller) => {
        const asker = questioner()
        return setUp(caller, flags, asker).finally(asker.close)
      }),
    )
