import { isRecord, parseJson } from "@lull/core/internal"
import * as Effect from "effect/Effect"
import type { EegStatus } from "../eeg-status.ts"
import { refusalIn } from "../wire.ts"
import { DaemonFailed } from "./ensure.ts"
import { call, type Running } from "./find.ts"

const isStatus = (answer: unknown): answer is EegStatus =>
  isRecord(answer) && Array.isArray(answer.electrodes)

const ask = (...request: Parameters<typeof call>): Effect.Effect<EegStatus, DaemonFailed> =>
  Effect.gen(function* () {
    const answer = parseJson((yield* Effect.orElseSucceed(call(...request), () => undefined)) ?? "")
    if (isStatus(answer)) return answer
    return yield* new DaemonFailed({
      message: refusalIn(answer) || "The daemon does not answer. Run `lull daemon start`, and try again.",
    })
  })

export const eegStatus = (daemon: Running) => ask(daemon, "GET", "/api/eeg")

/** Ends a recording that plays, and opens the source of the settings anew. */
export const reconnectEeg = (daemon: Running) => ask(daemon, "POST", "/api/eeg/reconnect")

export const playEeg = (daemon: Running, path: string, frontal: readonly string[]) =>
  ask(daemon, "POST", "/api/eeg/play", { path, frontal })
