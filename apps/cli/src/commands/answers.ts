import { holdInWords, timeOfDay } from "@lull/core/internal"
import { setHold, skipBreak, snoozeBreak, undoPutOff } from "@lull/operations"
import { Argument, type Command } from "commander"
import { type Json, jsonOption, trialOf } from "../options.ts"
import { run } from "../run.ts"
import { show } from "../terminal/output.ts"

const HOLDS = [
  { hold: "dnd", about: "no offers and no notices for the rest of today" },
  { hold: "meeting", about: "no offers and no notices for an hour" },
] as const

const ANSWERS = [
  { name: "snooze", about: "put the break off for 15 minutes", answer: snoozeBreak, done: "Snoozed" },
  { name: "skip", about: "skip the break, for a whole interval", answer: skipBreak, done: "Skipped" },
]

export function answers(program: Command) {
  for (const { name, about, answer, done } of ANSWERS) {
    program
      .command(name)
      .description(about)
      .addOption(jsonOption())
      .action(({ json }: Json) =>
        run((caller) =>
          show(
            json,
            answer(caller),
            ({ until }) => `${done}. No break is offered before ${timeOfDay(until, caller.zone())}.`,
          ),
        ),
      )
  }
  program
    .command("undo")
    .description("take a snooze or a skip back")
    .addOption(jsonOption())
    .action(({ json }: Json) =>
      run((caller) => {
        const result = undoPutOff(caller)
        return show(json, result, ({ isUndone }) =>
          isUndone
            ? "Undone. The break is offered again at your next pause."
            : "There is no snooze or skip to undo.",
        )
      }),
    )
  for (const { hold, about } of HOLDS) {
    program
      .command(hold)
      .description(about)
      .addArgument(new Argument("[state]", "`off` ends it").choices(["on", "off"]).default("on"))
      .addOption(jsonOption())
      .action((state: string, { json }: Json, command: Command) =>
        run((caller) =>
          show(json, setHold(caller, hold, state === "on", trialOf(command)), ({ until }) =>
            [
              holdInWords(hold, until, caller.zone()),
              ...(until === null ? [] : [`\`lull ${hold} off\` ends that sooner.`]),
            ].join(" "),
          ),
        ),
      )
  }
}
