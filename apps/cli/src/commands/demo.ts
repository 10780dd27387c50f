import { setTimeout as sleep } from "node:timers/promises"
import { SECOND_MS, timeOfDay } from "@lull/core/internal"
import { demo } from "@lull/operations"
import { type Command, InvalidArgumentError } from "commander"
import { run } from "../run.ts"
import { cardOf, demoScreen } from "../screens/demo.ts"
import { wrap } from "../terminal/layout.ts"
import { type Draw, onLiveScreen, untilInterrupted } from "../terminal/live.ts"
import { columns, print } from "../terminal/output.ts"

const FRAMES = 300
const CLOSING =
  "That is lull: a walk while the agent is busy, and a call back when it needs you. `lull setup` connects your own agents, and `lull why` says when your next break may come."

function length(text: string): number {
  if (!(Number(text) >= 0 && Number(text) <= 3600))
    throw new InvalidArgumentError("Give a number from 0 to 3600.")
  return Number(text)
}

async function play(seconds: number, signal: AbortSignal, draw?: Draw) {
  const [frameAt, startedAt] = [demo(), performance.now()]
  let told = ""
  for (let index = 1; index <= FRAMES; index++) {
    const frame = frameAt(index / FRAMES)
    const card = cardOf(frame)
    if (draw) draw(demoScreen(frame))
    else if (card && card.title !== told)
      print(`${timeOfDay(frame.status.now, "UTC")}  ${card.title}. ${card.body}`)
    told = card?.title ?? ""
    const dueAt = startedAt + (index / FRAMES) * seconds * SECOND_MS
    await sleep(Math.max(0, dueAt - performance.now()), undefined, { signal })
  }
}

export const demoCommand = (program: Command) =>
  program
    .command("demo")
    .description("play a made-up hour in a minute: an offer, a walk and a call back")
    .option("--seconds <n>", "how long it takes", length, 60)
    .action(({ seconds }: { seconds: number }) =>
      run(async () => {
        await untilInterrupted((signal) =>
          process.stdout.isTTY ? onLiveScreen((draw) => play(seconds, signal, draw)) : play(seconds, signal),
        )
        print(wrap(CLOSING, columns()))
      }),
    )
