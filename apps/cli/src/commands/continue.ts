import { CONTINUED_AGENTS, chatLabel } from "@lull/core/internal"
import type { Caller } from "@lull/operations"
import {
  chatCalled,
  continueChat,
  continueEverywhere,
  continueProject,
  currentContinuing,
  currentStatus,
  trustFiles,
  untrustedFiles,
} from "@lull/operations"
import { Argument, type Command, Option } from "commander"
import { type Json, jsonOption } from "../options.ts"
import { run } from "../run.ts"
import { continueScreen, filesToApprove } from "../screens/continue.ts"
import { questioner } from "../terminal/ask.ts"
import { show, writeErr } from "../terminal/output.ts"
import { printable } from "../terminal/text.ts"
import { count } from "../terminal/words.ts"

const WISHES = [
  [
    "on",
    "in this project, continue OpenCode whenever it is idle, or another agent during breaks",
    ["opencode"],
  ],
  ["breaks", "in this project, continue agents only while you are on a break or away", CONTINUED_AGENTS],
  ["off", "continue no agent anywhere, or not this one", CONTINUED_AGENTS],
] as const

const tell = async (caller: Caller, { json }: Json) =>
  show(json, await currentContinuing(caller, process.cwd()), continueScreen)

type Scope = Json & { readonly chat?: string; readonly everywhere?: boolean; readonly here?: boolean }

async function set(
  caller: Caller,
  wish: (typeof WISHES)[number][0],
  agents: readonly string[],
  flags: Scope,
) {
  if (flags.chat !== undefined) {
    const chat = chatCalled(
      caller,
      (await currentStatus(caller, {})).agents,
      flags.chat.split(/\s+/).filter(Boolean),
    )
    continueChat(caller, chat, wish)
    return show(
      flags.json,
      { chat },
      () => `Continuing is ${wish === "off" ? "off" : "on"} for ${printable(chatLabel(chat))}.`,
    )
  }
  const isEverywhere = wish === "off" ? !flags.here : flags.everywhere
  if (isEverywhere) await continueEverywhere(caller, wish, agents)
  else continueProject(caller, process.cwd(), wish, agents)
  await tell(caller, flags)
}

/** It spends money, so an empty answer is no. */
async function saysYes(): Promise<boolean> {
  const { answerTo, close } = questioner()
  const answer = await answerTo("Let this content steer your agents? [y/N]")
  close()
  return answer === "y" || answer === "yes"
}

async function approve(caller: Caller, { json, yes }: Json & { readonly yes?: boolean }) {
  const files = untrustedFiles(caller, process.cwd())
  if (files.length > 0) {
    writeErr(`${filesToApprove(files).join("\n")}\n`)
    if (!yes && !(await saysYes())) throw new Error("Nothing was approved. Answer y, or give --yes.")
    trustFiles(caller, files)
  }
  return show(json, { trusted: files.map(({ path }) => path) }, () =>
    files.length > 0
      ? `Approved ${count(files.length, "file")}. A change needs your approval again.`
      : "No file here waits for your approval.",
  )
}

export function continueCommand(program: Command) {
  const group = program.command("continue").description("keep agents working while you are away")
  group
    .command("status", { isDefault: true })
    .description("show whether agents in this folder are continued, and with what")
    .addOption(jsonOption())
    .action((flags: Json) => run((caller) => tell(caller, flags)))
  for (const [wish, description, usual] of WISHES) {
    group
      .command(wish)
      .description(description)
      .addArgument(new Argument("[agent]").choices(CONTINUED_AGENTS))
      .addOption(
        wish === "off"
          ? new Option("--here", "only in this project")
          : new Option("--everywhere", "in every project, and not only this one"),
      )
      .addOption(
        new Option("--chat <words>", "only the chat that has these words in `lull status`").conflicts([
          "everywhere",
          "here",
        ]),
      )
      .addOption(jsonOption())
      .action((agent: string | undefined, flags: Scope) =>
        run((caller) => set(caller, wish, agent ? [agent] : usual, flags)),
      )
  }
  group
    .command("trust")
    .description("read and approve this folder's config and prompt files")
    .option("-y, --yes", "approve without being asked")
    .addOption(jsonOption())
    .action((flags: Json) => run((caller) => approve(caller, flags)))
}
