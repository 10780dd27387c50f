import { OUTDOOR_TASKS, type OutdoorTask, taskNamed } from "@lull/core/internal"
import { type ScoredPhoto, scoreModel, verifyImage } from "@lull/operations"
import { type Command, InvalidArgumentError } from "commander"
import { type Json, jsonOption, trialOf } from "../options.ts"
import { EXIT, run } from "../run.ts"
import { judgedScreen, scoredLine, scoreScreen, tasksScreen } from "../screens/verify-image.ts"
import { print, show } from "../terminal/output.ts"

type Options = Json & { readonly task?: OutdoorTask; readonly listTasks?: boolean; readonly eval?: string }

function knownTask(id: string): OutdoorTask {
  const task = taskNamed(id.trim().toLowerCase())
  if (!task) throw new InvalidArgumentError(`The tasks are ${OUTDOOR_TASKS.map(({ id }) => id).join(", ")}.`)
  return task
}

function act(photo: string | undefined, options: Options, command: Command) {
  const { json, listTasks, eval: folder, task = OUTDOOR_TASKS[0] } = options
  if ([photo, listTasks, folder].filter((given) => given !== undefined).length !== 1)
    command.error("error: give one of a photo, --eval FOLDER and --list-tasks.")
  if (folder !== undefined) {
    const onPhoto = (scored: ScoredPhoto) => json || print(scoredLine(scored))
    return run(async (caller) =>
      show(json, await scoreModel(caller, folder, task, trialOf(command), onPhoto), scoreScreen),
    )
  }
  if (photo === undefined) return show(json, OUTDOOR_TASKS, tasksScreen)
  return run(async (caller) => {
    const judged = await verifyImage(caller, photo, task, trialOf(command))
    show(json, judged, judgedScreen)
    if (judged.verdict !== "passed") process.exitCode = EXIT.failed
  })
}

export const verifyImageCommand = (program: Command) =>
  program
    .command("verify-image")
    .description("judge a photo as strict mode would, or score the model on your own photos")
    .argument("[photo]", "a JPEG, PNG or WebP file")
    .option("--task <id>", `the task that it should show (default: ${OUTDOOR_TASKS[0].id})`, knownTask)
    .option("--list-tasks", "list the tasks")
    .option("--eval <folder>", "score the model on the photos in its folders pass and refuse")
    .addOption(jsonOption())
    .action(act)
