import { SECOND_MS } from "@lull/core/internal"
import { nextStep, type Player, type Script, startPlayer, togglePause, viewPlayer } from "@lull/routines"
import { useLayoutEffect, useReducer, useRef, useState } from "preact/hooks"
import { useLull } from "../shell/context.ts"
import { type Outcome, reportBreak } from "./report.ts"

/** A timer, since a hidden tab gets no animation frames. The time itself is always read from the clock. */
const TICK_MS = 200

/** `outcome` is missing until the daemon has answered. */
export type Ending = { readonly playedSeconds: number; readonly outcome?: Outcome }

/** Plays a script from now on. However the break ends, the time that was played is told once. */
export function useBreak(script: Script) {
  const { call, editor } = useLull()
  const player = useRef(startPlayer(script, performance.now()))
  const end = useRef(() => {})
  const [ending, setEnding] = useState<Ending>()
  const [, redraw] = useReducer((count: number, _: unknown) => count + 1, 0)

  function keepProgress() {
    const { playedMs, leftMs, state } = viewPlayer(player.current, performance.now())
    editor?.keep({ playedMs, leftMs, isPaused: state === "paused", category: script.category })
  }

  useLayoutEffect(() => {
    keepProgress()
    const finish = reportBreak(call, script)
    const view = () => viewPlayer(player.current, performance.now())
    const timer = setInterval(() => (view().state === "done" ? stop() : redraw(0)), TICK_MS)
    let hasEnded = false
    function stop() {
      if (hasEnded) return
      hasEnded = true
      clearInterval(timer)
      const playedSeconds = Math.max(0, Math.round(view().playedMs / SECOND_MS))
      setEnding({ playedSeconds })
      void finish(playedSeconds).then((outcome) => setEnding({ playedSeconds, outcome }))
    }
    end.current = stop
    addEventListener("pagehide", stop)
    return () => {
      removeEventListener("pagehide", stop)
      stop()
    }
  }, [call, script])

  const press = (key: (player: Player, nowMs: number) => Player) => () => {
    player.current = key(player.current, performance.now())
    keepProgress()
    redraw(0)
  }
  return {
    player: player.current,
    ending,
    pause: press(togglePause),
    next: press(nextStep),
    end: () => end.current(),
  }
}
