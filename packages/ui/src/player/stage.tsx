import { SECOND_MS } from "@lull/core/internal"
import { type Breath, type Player, viewPlayer } from "@lull/routines"
import { useEffect, useReducer } from "preact/hooks"
import { Figure } from "../figure/figure.tsx"

const BREATH_WORDS: Record<Breath["phase"], string> = {
  in: "Breathe in",
  topUp: "A little more",
  hold: "Hold",
  out: "Breathe out",
  rest: "Wait",
}

function useEveryFrame(isOn: boolean): void {
  const [, redraw] = useReducer((count: number, _: unknown) => count + 1, 0)
  useEffect(() => {
    if (!isOn) return
    let frame = requestAnimationFrame(function draw() {
      redraw(0)
      frame = requestAnimationFrame(draw)
    })
    return () => cancelAnimationFrame(frame)
  }, [isOn])
}

/** The figure, moving on the player's own time, so that it stops when the break is paused. */
export function Stage({ player }: { readonly player: Player }) {
  const { state, step, stepLeftMs, breath } = viewPlayer(player, performance.now())
  const mayMove = !matchMedia("(prefers-reduced-motion: reduce)").matches
  useEveryFrame(mayMove && state === "playing")
  const motion = { atMs: step.seconds * SECOND_MS - stepLeftMs, fullness: breath?.fullness }
  return (
    <div class={`break-stage ${state}`}>
      <Figure pose={step.pose} side={step.side} motion={mayMove ? motion : undefined} />
      {breath && (
        <p class="break-breath">
          {BREATH_WORDS[breath.phase]} <span class="soft">{Math.ceil(breath.leftMs / SECOND_MS)}</span>
        </p>
      )}
    </div>
  )
}
