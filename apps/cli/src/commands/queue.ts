import { chatLabel } from "@lull/core/internal"
import type { Caller } from "@lull/operations"
import { chatCalled, currentStatus, dismissChat, muteChat } from "@lull/operations"
import type { Command } from "commander"
import { goNext, type NextFlags } from "../next/go-next.ts"
import { type Json, jsonOption } from "../options.ts"
import { run } from "../run.ts"
import { show } from "../terminal/output.ts"
import { printable } from "../terminal/text.ts"

const WORDS =
  "words from its line in `lull status`; without any, the chat in this pane or the first in the queue"

const MUTING = [
  { name: "mute", isOn: true, about: "keep a chat out of the queue until it closes", done: "Muted" },
  { name: "unmute", isOn: false, about: "let a muted chat call you again", done: "Unmuted" },
]

async function dismiss(
  caller: Caller,
  words: readonly string[],
  { all, json }: Json & { readonly all?: boolean },
) {
  const { queue } = await currentStatus(caller, {})
  const dismissed = all || queue.length === 0 ? queue : [chatCalled(caller, queue, words)]
  for (const each of dismissed) dismissChat(caller, each)
  const lines = dismissed.map((chat) => `Dismissed ${printable(chatLabel(chat))}.`)
  show(json, { dismissed }, () => (lines.length > 0 ? lines : "No chat waits on you."))
}

export function queue(program: Command) {
  program
    .command("next")
    .description("go to the first chat that waits on you, and again to the next")
    .option("--client <tty>", "the tmux client to move, and to answer in; for a key binding")
    .addOption(jsonOption())
    .action((flags: NextFlags) => run((caller) => goNext(caller.env, flags)))
  program
    .command("dismiss")
    .description("take a chat out of the queue")
    .argument("[chat...]", WORDS)
    .option("--all", "empty the queue")
    .addOption(jsonOption())
    .action((words: string[], flags: Json) => run((caller) => dismiss(caller, words, flags)))
  for (const { name, isOn, about, done } of MUTING) {
    program
      .command(name)
      .description(about)
      .argument("[chat...]", WORDS)
      .addOption(jsonOption())
      .action((words: string[], { json }: Json) =>
        run(async (caller) => {
          const { agents } = await currentStatus(caller, {})
          const muted = agents.filter(({ isMuted }) => isMuted)
          const [only] = !isOn && words.length === 0 && muted.length === 1 ? muted : []
          const chat = only ?? chatCalled(caller, agents, words)
          muteChat(caller, chat, isOn)
          show(json, { chat: { ...chat, isMuted: isOn } }, () => `${done} ${printable(chatLabel(chat))}.`)
        }),
      )
  }
}
