import { clip, lengthOf, MINUTE_MS, SECOND_MS, type Span, subtract } from "@lull/core/internal"
import type { Wait } from "../history/recorder.ts"

/** Reading or editing a file never takes this long by itself. */
const QUICK_TOOL_MS = 2 * SECOND_MS
/** The longest time limit of a shell command. */
const SLOW_TOOL_MS = 10 * MINUTE_MS
/** Nobody reads a request and answers it faster; less than this is the agent's own overhead. */
export const MIN_WAIT_MS = SECOND_MS / 2

/** The time from a tool call to its result. */
export type Gap = Span & { readonly tool: "question" | "quick" | "slow" }

const questionsFirst = (a: Gap, b: Gap) =>
  Number(b.tool === "question") - Number(a.tool === "question") || lengthOf(b) - lengthOf(a)

/** Takes from each gap in turn what the earlier ones left of it, from its start: approval comes first. */
function lay(gaps: readonly Gap[], budgetMs: number): Wait[] {
  const waits: Wait[] = []
  let leftMs = budgetMs
  for (const gap of gaps.toSorted(questionsFirst)) {
    if (leftMs < MIN_WAIT_MS) break
    for (const free of subtract([gap], clip(waits, gap))) {
      const ms = Math.min(lengthOf(free), leftMs)
      if (ms < MIN_WAIT_MS) continue
      waits.push({
        from: free.from,
        to: free.from + ms,
        on: gap.tool === "question" ? "question" : "permission",
      })
      leftMs -= ms
    }
  }
  return waits.sort((a, b) => a.from - b.from)
}

function suspectPart(gap: Gap): Gap[] {
  if (gap.tool === "slow") return lengthOf(gap) > SLOW_TOOL_MS ? [{ ...gap, to: gap.to - SLOW_TOOL_MS }] : []
  return gap.tool === "question" || lengthOf(gap) > QUICK_TOOL_MS ? [gap] : []
}

/**
 * When a turn waited on you. Claude Code's own duration leaves such time out, so it tells how much there
 * was, though not where. Without it, only gaps that no tool can explain count.
 */
export function waitsOf(turn: Span, gaps: readonly Gap[], durationMs: number | undefined): Wait[] {
  const inTurn = clip(gaps, turn)
  return durationMs === undefined
    ? lay(inTurn.flatMap(suspectPart), Infinity)
    : lay(inTurn, lengthOf(turn) - Math.round(durationMs))
}
