import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from "@lull/core/internal"
import type { Caller } from "@lull/operations"
import {
  importEarlierWork,
  machineLabels,
  noteLeftOut,
  type Paused,
  pauseRecording,
  resumeRecording,
} from "@lull/operations"
import { type Command, InvalidArgumentError } from "commander"
import { type Json, jsonOption } from "../options.ts"
import { run } from "../run.ts"
import { pausedText } from "../screens/status.ts"
import { show } from "../terminal/output.ts"
import { printable } from "../terminal/text.ts"

const UNITS_MS: Record<string, number> = { s: SECOND_MS, m: MINUTE_MS, h: HOUR_MS, d: DAY_MS }

function length(text: string): number | "tomorrow" {
  if (text.toLowerCase() === "tomorrow") return "tomorrow"
  const [, amount, unit = ""] = /^(\d{1,4}(?:\.\d+)?)([smhd])$/.exec(text.toLowerCase()) ?? []
  const ms = Math.round(Number(amount) * (UNITS_MS[unit] ?? 0))
  if (!(ms > 0)) throw new InvalidArgumentError("Give a length such as 30m, 1h or 4h, or the word tomorrow.")
  return ms
}

type Result = {
  readonly paused: Paused | null
  readonly wasPaused?: boolean
  readonly machines?: readonly string[]
}

function tell(caller: Caller, json: boolean | undefined, result: Result) {
  const { paused, wasPaused, machines = [] } = result
  const labels = machineLabels(caller, machines)
  show(json, result, () => [
    paused ? pausedText(paused, caller.zone()) : wasPaused ? "Recording again." : "Recording was not paused.",
    ...(labels.length > 1 ? [`It holds on: ${printable(labels.join(", "))}.`] : []),
  ])
}

export function pause(program: Command) {
  program
    .command("pause")
    .description("stop all recording; that time is never imported either")
    .argument("[length]", "30m, 1h, 4h or tomorrow; without it, until you resume", length)
    .addOption(jsonOption())
    .action((given: number | "tomorrow" | undefined, { json }: Json) =>
      run(async (caller) => {
        tell(caller, json, await pauseRecording(caller, given))
        await importEarlierWork(caller)
      }),
    )
  program
    .command("resume")
    .description("record again")
    .addOption(jsonOption())
    .action(({ json }: Json) =>
      run(async (caller) => {
        tell(caller, json, resumeRecording(caller))
        await noteLeftOut(caller)
      }),
    )
}
