// The set-up's steps for the system. One that fails says why, and the rest go on.

import { attempt } from "@lull/ledger/internal"
import {
  type Caller,
  currentLogin,
  currentPath,
  faultOf,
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
  caller: Caller,
  part: SystemPart,
  work: () => Value | Promise<Value>,
  lines: (value: Value) => string[],
): Promise<Done> {
  try {
    const value = await work()
    return { data: { [part]: value }, lines: lines(value) }
  } catch (error) {
    const fault = faultOf(caller, error)
    return { data: { [part]: { fault } }, lines: [fault] }
  }
}

function pathLines({ link, state }: OnPath): string[] {
  if (state === "taken")
    return [`Left ${link} alone, since it is not lull's. Move it, and run the set-up again.`]
  return [`Linked ${link}.`]
}

const path: Step = (caller) => {
  const now = attempt(() => currentPath(caller))
  // A link would hide the copy that a package manager keeps up to date.
  if (now?.found && now.state !== "linked") return {}
  const apply = () => tried(caller, "path", () => putOnPath(caller, { bundles: ownBundles() }), pathLines)
  return now?.state === "linked" ? { apply } : { question: "Put lull on your PATH, in ~/.local/bin?", apply }
}

const login: Step = (caller) => {
  const work = () => installLogin(caller, { bundles: ownBundles() })
  return {
    ...(!currentLogin(caller).isInstalled && {
      question: "Start lull's daemon, which offers the breaks, when you log in?",
    }),
    apply: () => tried(caller, "login", work, ({ path }) => [startsAtLogin(path)]),
  }
}

const daemon: Step = (caller) => {
  const withoutToken = async () => ({ pid: (await startDaemon(caller)).pid })
  return {
    apply: () =>
      tried(caller, "daemon", withoutToken, () => ["The daemon is running. `lull daemon stop` ends it."]),
  }
}

/** What the user must still do before `lull` can be typed. */
export function pathAdvice(caller: Caller): string | null {
  const now = attempt(() => currentPath(caller))
  return now?.state === "linked" && !now.found ? now.advice : null
}

export const SYSTEM_STEPS: readonly Step[] = [path, login, daemon]
