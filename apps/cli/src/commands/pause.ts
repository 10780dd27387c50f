import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from "@lull/core/internal"
import { Host, type Paused, pauseRecording, resumeRecording } from "@lull/operations"
import { type Command, InvalidArgumentError } from "commander"
import * as Effect from "effect/Effect"
import { type Json, jsonOption } from "../options.ts"
import { run } from "../run.ts"
import { pausedText } from "../screens/status.ts"
import { show } from "../terminal/output.ts"

const UNITS_MS: Record<string, number> = { s: SECOND_MS, m: MINUTE_MS, h: HOUR_MS, d: DAY_MS }

function length(text: string): number | "tomorrow" {
  if (text.toLowerCase() === "tomorrow") return "tomorrow"
  const [, amount, unit = ""] = /^(\d{1,4}(?:\.\d+)?)([smhd])$/.exec(text.toLowerCase()) ?? []
  const ms = Math.round(Number(amount) * (UNITS_MS[unit] ?? 0))
  if (!(ms > 0)) throw new InvalidArgumentError("Give a length such as 30m, 1h or 4h, or the word tomorrow.")
  return ms
}

const tell =
  (json: boolean | undefined) => (result: { readonly paused: Paused | null; readonly wasPaused?: boolean }) =>
    Effect.map(Host, ({ zone }) =>
      show(json, result, ({ paused, wasPaused }) =>
        paused ? pausedText(paused, zone()) : wasPaused ? "Recording again." : "Recording was not paused.",
      ),
    )

export function pause(program: Command) {
  program
    .command("pause")
    .description("stop all recording; that time is never imported either")
    .argument("[length]", "30m, 1h, 4h or tomorrow; without it, until you resume", length)
    .addOption(jsonOption())
    .action((given: number | "tomorrow" | undefined, { json }: Json) =>
      run(Effect.flatMap(pauseRecording(given), tell(json))),
    )
  program
    .command("resume")
    .description("record again")
    .addOption(jsonOption())
    .action(({ json }: Json) => run(Effect.flatMap(resumeRecording, tell(json))))
}
