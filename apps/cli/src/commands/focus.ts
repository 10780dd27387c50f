import { SHIELDS, type Shield } from "@lull/core/internal"
import { browseFocus, currentFocus, type NamedFocus, setShield } from "@lull/operations"
import { Argument, type Command } from "commander"
import { atOption, type Json, jsonOption, overDates, projectOption, queryOf, trialOf } from "../options.ts"
import { run } from "../run.ts"
import { focusScreen, shieldScreen } from "../screens/focus.ts"
import { commitsScreen, hoursScreen, reviewScreen } from "../screens/focus-reports.ts"
import { show } from "../terminal/output.ts"

type FocusReport = {
  readonly name: string
  readonly about: string
  readonly dataOf: (report: NamedFocus) => object
  readonly screen: (report: NamedFocus) => string[]
}

const REPORTS: readonly FocusReport[] = [
  {
    name: "hours",
    about: "show your best and worst hours, and when flow comes",
    dataOf: ({ minutes, focus, best, worst, dayParts, flow, deepWork, heat }) => ({
      minutes,
      focus,
      best,
      worst,
      dayParts,
      flow,
      deepWork,
      heat,
    }),
    screen: hoursScreen,
  },
  {
    name: "review",
    about: "list the files that you edited with low focus",
    dataOf: ({ review, reviewBelow }) => ({ review, reviewBelow }),
    screen: reviewScreen,
  },
  {
    name: "commits",
    about: "list commits with their focus, and who wrote the lines",
    dataOf: ({ commits, authorship }) => ({ commits, authorship }),
    screen: commitsScreen,
  },
]

/** `lull focus` takes `--json` too, and so gets it in place of the command after it. */
const isJson = (command: Command) => command.optsWithGlobals<Json>().json

export function focus(program: Command) {
  const parent = program
    .command("focus")
    .description("show your focus, flow and struggle, with their parts")
    .addOption(atOption())
    .addOption(jsonOption())
    .action(({ json }: Json, command: Command) =>
      run(async (caller) => show(json, await currentFocus(caller, trialOf(command)), focusScreen)),
    )
  for (const { name, about, dataOf, screen } of REPORTS) {
    overDates(parent.command(name))
      .addOption(projectOption())
      .description(`${about} (7 days by default)`)
      .configureHelp({ showGlobalOptions: false })
      .action((_, command: Command) =>
        run(async (caller) => {
          const report = await browseFocus(caller, queryOf(command))
          const { since, until, off } = report
          show(isJson(command), { since, until, off, ...dataOf(report) }, () => screen(report))
        }),
      )
  }
  parent
    .command("shield")
    .description("force the flow shield for the rest of today, or let it follow your flow")
    .addArgument(new Argument("<state>", "`auto` follows your flow").choices(SHIELDS))
    .action((shield: Shield, _, command: Command) => {
      if (trialOf(command).at !== undefined) command.error("error: the shield is set now, so leave out --at.")
      return run((caller) => show(isJson(command), setShield(caller, shield), shieldScreen))
    })
}
