import { isRecord, parseJson } from "@lull/core/internal"
import * as Effect from "effect/Effect"
import type { PairingCode } from "../extension.ts"
import { DaemonFailed } from "./ensure.ts"
import { call, findDaemon, type Running } from "./find.ts"

export const pairingCode = (daemon: Running): Effect.Effect<PairingCode, DaemonFailed> =>
  Effect.gen(function* () {
    const body = yield* Effect.orElseSucceed(call(daemon, "POST", "/api/pairing-code"), () => undefined)
    const answer = parseJson(body ?? "")
    if (isRecord(answer) && typeof answer.code === "string" && typeof answer.until === "number")
      return { code: answer.code, until: answer.until }
    return yield* new DaemonFailed({
      message: "The daemon gave no code. Run `lull daemon stop`, and try again.",
    })
  })

/** Has the daemon, if one runs, take in what is on disk now. */
export const wake = (home: string) =>
  Effect.gen(function* () {
    const daemon = yield* findDaemon(home)
    if (daemon) yield* call(daemon, "GET", "/api/state")
  }).pipe(Effect.ignore)
