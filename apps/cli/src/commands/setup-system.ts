// The set-up's steps for the system. One that fails says why, and the rest go on.

import { attempt } from "@lull/ledger/internal"
import {
  currentLogin,
  currentPath,
  faultOf,
  type Host,
  installLogin,
  type OnPath,
  putOnPath,
} from "@lull/operations"
import { ownBundles } from "../bundles.ts"
import { startsAtLogin } from "../screens/login.ts"
import { startDaemon } from "./daemon.ts"
import type { Done, Step, SystemPart } from "./setup-offer.ts"

/** A part's JSON is what the work gave, or `{ fault }`. */
export async function tried<Value extends object>(
  host: Host,
  part: SystemPart,
  work: () => Value | Promise<Value>,
  lines: (value: Value) => string[],
): Promise<Done> {
  try {
    const value = await work()
    return { data: { [part]: value }, lines: lines(value) }
  } catch (error) {
    const fault = faultOf(host, error)
    return { data: { [part]: { fault } }, lines: [fault] }
  }
}

function pathLines({ link, state }: OnPath): string[] {
  if (state === "taken")
    return [`Left ${link} alone, since it is not lull's. Move it, and run the set-up again.`]
  return [`Linked ${link}.`]
}

const path: Step = (host) => {
  const now = attempt(() => currentPath(host))
  // A link would hide the copy that a package manager keeps up to date.
  if (now?.found && now.state !== "linked") return {}
  const apply = () => tried(host, "path", () => putOnPath(host, { bundles: ownBundles() }), pathLines)
  return now?.state === "linked" ? { apply } : { question: "Put lull on your PATH, in ~/.local/bin?", apply }
}

const login: Step = (host) => {
  const work = () => installLogin(host, { bundles: ownBundles() })
  return {
    ...(!currentLogin(host).isInstalled && {
      question: "Start lull's daemon, which offers the breaks, when you log in?",
    }),
    apply: () => tried(host, "login", work, ({ path }) => [startsAtLogin(path)]),
  }
}

const daemon: Step = (host) => {
  const withoutToken = async () => ({ pid: (await startDaemon(host)).pid })
  return {
    apply: () =>
      tried(host, "daemon", withoutToken, () => ["The daemon is running. `lull daemon stop` ends it."]),
  }
}

/** What the user must still do before `lull` can be typed. */
export function pathAdvice(host: Host): string | null {
  const now = attempt(() => currentPath(host))
  return now?.state === "linked" && !now.found ? now.advice : null
}

export const SYSTEM_STEPS: readonly Step[] = [path, login, daemon]
