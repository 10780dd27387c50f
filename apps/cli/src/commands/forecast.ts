import { currentForecast, scoreForecast } from "@lull/operations"
import type { Command } from "commander"
import { atOption, type Json, jsonOption, trialOf } from "../options.ts"
import { run } from "../run.ts"
import { checkScreen, forecastScreen } from "../screens/forecast.ts"
import { show } from "../terminal/output.ts"

export const forecast = (program: Command) =>
  program
    .command("forecast")
    .description("say how long the working agents are likely to leave you alone")
    .option("--check", "score the forecast on your own history")
    .addOption(atOption())
    .addOption(jsonOption())
    .action(({ json, check }: Json & { readonly check?: boolean }, command: Command) =>
      run(async (caller) => {
        if (!check) return show(json, await currentForecast(caller, trialOf(command)), forecastScreen)
        const scored = await scoreForecast(caller, trialOf(command))
        show(json, scored.check, (each) => checkScreen(each, scored.seconds))
      }),
    )
