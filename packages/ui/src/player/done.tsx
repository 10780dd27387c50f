import { duration, MIN_BREAK_SECONDS, SECOND_MS } from "@lull/core/internal"
import { useEffect, useRef } from "preact/hooks"
import { Figure } from "../figure/figure.tsx"
import { useLull } from "../shell/context.ts"
import type { Ending } from "./use-break.ts"

function verdictOf({ playedSeconds, outcome }: Ending, isLinked: boolean): string {
  if (playedSeconds < MIN_BREAK_SECONDS) return `A break under ${MIN_BREAK_SECONDS} seconds does not count.`
  if (outcome?.kind === "not noted") return `It was not counted. ${outcome.reason}`
  if (outcome) return "It counted, and your sitting time starts again."
  return isLinked ? "Noting it…" : "It will be counted when the daemon is back, if this page stays open."
}

export function Done({ ending }: { readonly ending: Ending }) {
  const { go, link } = useLull()
  const button = useRef<HTMLButtonElement>(null)
  useEffect(() => button.current?.focus(), [])
  const isLongEnough = ending.playedSeconds >= MIN_BREAK_SECONDS
  return (
    <div class="break-done">
      <Figure pose={isLongEnough ? "reach-up" : "stand"} isPlain />
      <h1>{isLongEnough ? "Break done" : "Break ended"}</h1>
      <p class="soft" role="status">
        You took {duration(ending.playedSeconds * SECOND_MS)}. {verdictOf(ending, link === "up")}
      </p>
      <button type="button" class="primary" ref={button} onClick={() => go("now")}>
        Back to work
      </button>
    </div>
  )
}
