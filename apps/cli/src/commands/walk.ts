import { ownChat } from "@lull/agents/internal/live"
import { CALL_FORS, type CallFor } from "@lull/core/internal"
import type { Caller } from "@lull/operations"
import { currentStatus, startWalk } from "@lull/operations"
import { type Command, Option } from "commander"
import { type Json, jsonOption } from "../options.ts"
import { run } from "../run.ts"
import { wrap } from "../terminal/layout.ts"
import { columns, show } from "../terminal/output.ts"
import { bold, yellow } from "../terminal/style.ts"
import { printable } from "../terminal/text.ts"
import { startDaemon } from "./daemon.ts"

type Flags = Json & { readonly callFor?: CallFor; readonly continue?: boolean }

const NONE_TO_KEEP =
  "No chat that lull can keep going is at work, so no walk was begun. Leave out --continue."
const HELD = "A hold is on, so lull will call nobody. `lull dnd off` and `lull meeting off` end those."

async function walk(caller: Caller, { callFor, continue: keepsGoing, json }: Flags) {
  const { home, env } = caller
  // It is the daemon that calls.
  await startDaemon(caller)
  const before = await currentStatus(caller, {})
  const keep = keepsGoing ? (ownChat(home, env, before.agents) ?? before.walk.keep) : null
  if (keepsGoing && !keep) throw new Error(NONE_TO_KEEP)
  const startedAt = startWalk(caller, { callFor, keep })
  const { walk, forecast, why } = await currentStatus(caller, {})
  const kept = keep && { agent: keep.agent, session: keep.session, place: keep.place }
  show(json, { startedAt, outlook: walk.outlook, likelyWaitMs: forecast?.likelyWaitMs ?? null, kept }, () => [
    bold("Go. The walk ends when you are back."),
    ...wrap(`${walk.outlook}${kept ? ` Meanwhile it keeps ${printable(kept.place)} going.` : ""}`, columns()),
    ...(why.isHeld ? wrap(HELD, columns()).map(yellow) : []),
  ])
}

export const walkCommand = (program: Command) =>
  program
    .command("walk")
    .description("leave now, and be called back when an agent needs you")
    .addOption(
      new Option(
        "--call-for <which>",
        "any chat that waits, only one that is blocked, or the last to stop",
      ).choices(CALL_FORS),
    )
    .option("--continue", "keep the chat that you prompted last going until you are back")
    .addOption(jsonOption())
    .action((flags: Flags) => run((caller) => walk(caller, flags)))
