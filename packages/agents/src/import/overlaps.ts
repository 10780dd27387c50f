import type { Recorded } from "../history/source.ts"
import { SAME_MOMENT_MS } from "../reconcile/turns.ts"
import { dayAfter, dayBefore, type StoredDays } from "./repeats.ts"

/** A filter for one file's events, in order. Of a turn that another file has told, it keeps only the tokens. */
export function overlapFilter(days: StoredDays) {
  const ownStarts = new Set<string | undefined>()
  /** The chats whose latest turn is such a one. */
  const toldElsewhere = new Set<string>()

  const hasTwin = ({ at, agent, session }: Recorded) =>
    [...new Set([dayBefore(at), dayAfter(at)])]
      .flatMap((day) => [...(days.get(day)?.turnEdges.values() ?? [])])
      .filter((edge) => edge.type === "turn.started" && edge.via === "import" && !ownStarts.has(edge.id))
      .some(
        (start) =>
          start.agent === agent && start.session === session && Math.abs(start.at - at) <= SAME_MOMENT_MS,
      )

  return (event: Recorded): boolean => {
    if (event.type === "turn.started") {
      ownStarts.add(event.id)
      if (hasTwin(event)) toldElsewhere.add(event.session)
      else toldElsewhere.delete(event.session)
    }
    return event.type === "tokens.used" || !toldElsewhere.has(event.session)
  }
}
