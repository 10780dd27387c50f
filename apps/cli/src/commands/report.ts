import { latestTimelines, reportOf, sampleFor, select } from "@lull/operations"
import type { Command } from "commander"
import * as Effect from "effect/Effect"
import { type Json, overPeriod, queryOf } from "../options.ts"
import { run } from "../run.ts"
import { reportScreen } from "../screens/report.ts"
import { show } from "../terminal/output.ts"

export const report = (program: Command) =>
  overPeriod(program.command("report"))
    .description("show where your time with agents went (the default)")
    .action(({ json }: Json, command: Command) =>
      run(
        Effect.map(select(queryOf(command)), (own) => {
          const isSample = !own.hasHistory && !json
          const selected = isSample ? sampleFor(own) : own
          show(json, reportOf(selected), (figures) =>
            reportScreen(figures, latestTimelines(selected, figures), isSample),
          )
        }),
      ),
    )
