import { currentStatus, type Status, type Trial } from "@lull/operations"
import { type Command, Option } from "commander"
import * as Effect from "effect/Effect"
import { atOption, type Json, jsonOption, trialOf } from "../options.ts"
import { run } from "../run.ts"
import { statusLine } from "../screens/line.ts"
import { statusScreen } from "../screens/status.ts"
import { interrupted, liveScreen } from "../terminal/live.ts"
import { print, show } from "../terminal/output.ts"

const REFRESH_MS = 1_000

type Flags = Json & { readonly watch?: boolean; readonly line?: boolean }

const watching = (trial: Trial, { json }: Flags, screen: (status: Status) => string[]) =>
  Effect.gen(function* () {
    const draw = json ? print : yield* liveScreen
    const frame = Effect.map(currentStatus(trial), (status) =>
      draw(json ? [JSON.stringify(status)] : screen(status)),
    )
    yield* Effect.raceFirst(Effect.forever(Effect.andThen(frame, Effect.sleep(REFRESH_MS))), interrupted)
  }).pipe(Effect.scoped)

export const status = (program: Command) =>
  program
    .command("status")
    .description("show who works, who needs you, and for how long")
    .addOption(new Option("--watch", "keep it up to date until Ctrl-C").conflicts("at"))
    .option("--line", "print one line, for a status bar or a prompt")
    .addOption(atOption())
    .addOption(jsonOption())
    .action((flags: Flags, command: Command) => {
      const trial = trialOf(command)
      const screen = flags.line ? (status: Status) => [statusLine(status)] : statusScreen
      return run(
        flags.watch
          ? watching(trial, flags, screen)
          : Effect.map(currentStatus(trial), (now) => show(flags.json, now, screen)),
      )
    })
