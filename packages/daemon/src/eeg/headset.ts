import { type EegStatus, NO_EEG } from "@lull/client"
import { messageOf } from "@lull/core/internal"
import type { Monitor } from "@lull/eeg/live"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import * as Stream from "effect/Stream"
import { Refused } from "../http/refused.ts"
import { Loop } from "../loop/loop.ts"
import { Caller } from "../process/caller.ts"
import { surviving } from "../process/log.ts"
import { batchedEpochs } from "./batch.ts"

/** The sources and the analysis are set up only for those who use them. */
const receiver = Effect.promise(() => import("./receiver.ts"))

type Open = {
  readonly monitor: Monitor
  readonly stop: AbortController
  /** The settings that a source was opened under. A recording has none. */
  readonly stamp?: string
}

const make = Effect.gen(function* () {
  const [loop, { env }] = [yield* Loop, yield* Caller]
  const { onMeasured, flush } = yield* batchedEpochs
  const alone = (yield* Effect.makeSemaphore(1)).withPermits(1)
  const { fresh } = loop
  let open: Open | undefined
  let played: EegStatus["played"] = null

  const isPlaying = () => open !== undefined && open.stamp === undefined

  function close(fault: string | null = null) {
    if (open && isPlaying()) played = { epochs: open.monitor.status().epochs, fault }
    open?.stop.abort()
    open = undefined
  }

  /** Has open what the settings ask for. In a pause that is nothing. */
  const follow = Effect.gen(function* () {
    const { pause, context } = yield* loop.latest
    const { eeg } = context.settings
    if (pause) return close("Recording was paused.")
    if (isPlaying()) return
    if (eeg.source === "none") return close()
    const stamp = JSON.stringify(eeg)
    if (open?.stamp === stamp) return
    close()
    const stop = new AbortController()
    open = { monitor: (yield* receiver).receive(eeg, env, onMeasured, stop.signal), stop, stamp }
  }).pipe(alone)

  const status = Effect.map(loop.latest, ({ pause, context, view }): EegStatus => {
    const { isStreaming, ...signal } = open?.monitor.status() ?? { isStreaming: false }
    const state = pause ? "paused" : !open ? "off" : isStreaming ? "streaming" : "waiting"
    const { source } = context.settings.eeg
    return { ...NO_EEG, ...signal, source, isPlaying: isPlaying(), state, played, reading: view.eeg }
  })

  const play = (path: string, frontal: readonly string[]) =>
    Effect.gen(function* () {
      const { pause, context } = yield* fresh
      if (pause) return yield* new Refused({ message: "Recording is paused. Run `lull resume` first." })
      const { openRecording, play } = yield* receiver
      const { pieces } = yield* Effect.tryPromise({
        try: () => openRecording(path),
        catch: (error) => new Refused({ message: messageOf(error) }),
      })
      close()
      const stop = new AbortController()
      const { monitor, ended } = play(
        pieces,
        { rules: context.settings.eeg, frontal, onMeasured },
        stop.signal,
      )
      open = { monitor, stop }
      played = null
      function end(fault: string | null) {
        if (stop.signal.aborted) return
        close(fault)
        loop.nudge()
      }
      ended.then(
        () => end(monitor.status().fault),
        (error) => end(messageOf(error)),
      )
      return yield* status
    }).pipe(alone)

  yield* Effect.addFinalizer(() => Effect.sync(close))
  yield* Effect.forkScoped(Stream.runForEach(loop.changes, () => surviving("open the EEG source")(follow)))

  return {
    // Whoever watches gets each epoch in the reading at once.
    status: Effect.andThen(flush, status),
    play,
    reconnect: Effect.all([fresh, alone(Effect.sync(close)), follow]).pipe(Effect.andThen(status)),
  }
})

/** The one EEG source that is open: the remembered one, or a recording in its place. */
export class Headset extends Context.Tag("@lull/daemon/Headset")<
  Headset,
  Effect.Effect.Success<typeof make>
>() {
  static readonly live = Layer.scoped(Headset, make)
}
