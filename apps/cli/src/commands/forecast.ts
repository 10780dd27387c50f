import { currentForecast, scoreForecast } from "@lull/operations"
import type { Command } from "commander"
import * as Effect from "effect/Effect"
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
      run(
        check
          ? Effect.map(scoreForecast(trialOf(command)), (score) => show(json, score, checkScreen))
          : Effect.map(currentForecast(trialOf(command)), (view) => show(json, view, forecastScreen)),
      ),
    )
