import { randomBytes } from "node:crypto"
import type { Caller } from "./caller.ts"
import { ntfy } from "./channels/ntfy.ts"
import { tryChannel } from "./channels/try.ts"
import { changeSettings } from "./config.ts"
import { currentSettings } from "./settings.ts"

const PUBLIC_SERVER = "https://ntfy.sh"
/** The name of a topic is all that keeps others from reading it. */
const SECRET_BYTES = 16

export type PhoneWish = {
  readonly server?: string | undefined
  readonly token?: string | undefined
  readonly new?: boolean | undefined
}

const serverOf = (topic: string) => topic.slice(0, topic.lastIndexOf("/"))

/** Keeps the topic that is set, unless another server or a new topic is asked for. Gives its address. */
export async function setUpPhone(caller: Caller, wish: PhoneWish) {
  const { ntfy: before, ntfyToken } = currentSettings(caller).notices
  const server = wish.server?.replace(/\/+$/, "") ?? (serverOf(before) || PUBLIC_SERVER)
  const isSameServer = before === "" || server === serverOf(before)
  const topic =
    before && isSameServer && !wish.new
      ? before
      : `${server}/lull-${randomBytes(SECRET_BYTES).toString("hex")}`
  // One server's token is never sent to another.
  const token = wish.token ?? (isSameServer ? ntfyToken : "")
  await changeSettings(caller, [
    { key: "notices.ntfyToken", value: token || undefined },
    { key: "notices.ntfy", value: topic },
  ])
  return topic
}

export const turnPhoneOff = (caller: Caller) =>
  changeSettings(
    caller,
    ["notices.ntfy", "notices.ntfyToken"].map((key) => ({ key, value: undefined })),
  )

export const testPhone = (caller: Caller) => tryChannel(caller, ntfy(), async () => {})
