import { PERIODS } from "@lull/core/internal"
import { type ErasePlan, type EraseRequest, erase, planErasure } from "@lull/operations"
import { type Command, Option } from "commander"
import { date, type Json, jsonOption, projectOption, queryOf } from "../options.ts"
import { run } from "../run.ts"
import { erasedScreen, planScreen } from "../screens/erase.ts"
import { questioner } from "../terminal/ask.ts"
import { show } from "../terminal/output.ts"

type Options = Json &
  Omit<EraseRequest, "only"> &
  Partial<Record<"counts" | "intervals" | "yes" | "dryRun", boolean>>

const NARROWING = ["period", "since", "until", "project", "agent", "counts", "intervals"]

/** Anything but a clear yes is a no. */
async function isWanted(plan: ErasePlan): Promise<boolean> {
  const { answerTo, close } = questioner()
  const answer = await answerTo([...planScreen(plan), "Erase? [y/N]"].join("\n")).finally(close)
  return answer === "y" || answer === "yes"
}

function eraseAsAsked({ json, yes, dryRun, counts, intervals, ...rest }: Options, command: Command) {
  const { overrides } = queryOf(command)
  if (overrides) command.error("error: erase goes by the saved settings, so it takes no --set.")
  if (!counts && !intervals && Object.keys(rest).length === 0)
    command.error("error: say what to erase: a period, --project, --agent, --counts, --intervals or --all.")
  const only = counts ? "counts" : intervals ? "intervals" : undefined
  return run(async (caller) => {
    const plan = await planErasure(caller, { ...rest, only })
    if (dryRun) return show(json, plan.summary, () => planScreen(plan))
    if (!yes && plan.erasures.length > 0 && !(await isWanted(plan)))
      throw new Error("Nothing was erased. Answer y, or add --yes.")
    show(json, await erase(caller, plan), (erased) => erasedScreen(erased, plan.dates))
  })
}

export function eraseCommand(program: Command) {
  program
    .command("erase")
    .description("erase a period, a project, an agent or everything, for good")
    .addOption(new Option("--period <name>", "the period").choices(PERIODS).conflicts(["since", "until"]))
    .option("--since <date>", "from this local date on", date)
    .option("--until <date>", "up to and including this local date", date)
    .addOption(projectOption())
    .option("--agent <name>", "only this agent")
    .addOption(new Option("--counts", "only agents' single steps").conflicts("intervals"))
    .option("--intervals", "only agents' turns")
    .addOption(new Option("--all", "all history").conflicts(NARROWING))
    .addOption(
      new Option("--retention", "what is past the retention limits").conflicts([...NARROWING, "all"]),
    )
    .option("--machine <id>", "only this machine's events; alone, take what is erased out of its files")
    .option("--dry-run", "say what would go, and stop")
    .option("-y, --yes", "do not ask")
    .addOption(jsonOption())
    .action(eraseAsAsked)
}
