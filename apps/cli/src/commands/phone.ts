import type { Caller } from "@lull/operations"
import { type PhoneWish, setUpPhone, testPhone, turnPhoneOff } from "@lull/operations"
import { Argument, type Command } from "commander"
import { type Json, jsonOption } from "../options.ts"
import { run } from "../run.ts"
import { phoneScreen } from "../screens/phone.ts"
import { type Questioner, questioner } from "../terminal/ask.ts"
import { print, show } from "../terminal/output.ts"

/** Makes a topic, shows it and sends a test. With someone to ask, it gives whether that arrived. */
export async function connectPhone(
  caller: Caller,
  wish: PhoneWish,
  asker: Questioner | undefined,
  json?: boolean,
) {
  const topic = await setUpPhone(caller, wish)
  if (!json) print(phoneScreen(topic))
  if (asker) await asker.answerTo("Press Enter once you have subscribed.")
  await testPhone(caller)
  const hasArrived = asker && (await asker.confirm("Sent a test. Did it arrive?"))
  return { topic, hasArrived: hasArrived ?? null }
}

async function phone(caller: Caller, state: string, { json, ...wish }: Json & PhoneWish) {
  if (state === "off") {
    await turnPhoneOff(caller)
    return show(json, { topic: null }, () => "Nothing is pushed any more.")
  }
  const asker = process.stdin.isTTY && !json ? questioner() : undefined
  const done = await connectPhone(caller, wish, asker, json).finally(() => asker?.close())
  show(json, done, ({ hasArrived }) =>
    hasArrived === false
      ? "Check the topic and the app's permission to notify, then run `lull phone` again."
      : `${hasArrived ? "" : "Sent a test. "}lull will call you there when you are away.`,
  )
}

export const phoneCommand = (program: Command) =>
  program
    .command("phone")
    .description("have lull call you back on your phone, through ntfy")
    .addArgument(new Argument("[state]", "`off` ends it").choices(["on", "off"]).default("on"))
    .option("--server <url>", "your own ntfy server, in place of https://ntfy.sh")
    .option("--token <token>", "the access token, if that server needs one")
    .option("--new", "make a new topic in place of the one that is set")
    .addOption(jsonOption())
    .action((state: string, flags: Json & PhoneWish) => run((caller) => phone(caller, state, flags)))
