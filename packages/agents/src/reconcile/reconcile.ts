import type { SessionEvent } from "@lull/core/internal"
import type { Recorded } from "../history/source.ts"
import { turnEndId } from "../steps/ids.ts"
import { isLeftBlocked, stepTime } from "./blocks.ts"
import { between, type Reports, SKEW_MS, subagentOf } from "./reports.ts"
import { endTime, keyOf, type Matched, reportedIn, reportedStart } from "./turns.ts"

/** How far a transcript has been compared with the hooks. */
export type Progress = {
  /** In a subagent's transcript, which has no turns, this runs from its first step. */
  readonly turn: Matched | null
  /** A block or a subagent comes as a start and then an end. These tell whether the last start was kept. */
  readonly keptBlock: boolean
  readonly keptSubagent: boolean
}

export const AT_THE_TOP: Progress = { turn: null, keptBlock: true, keptSubagent: true }

type Reconciled = Progress & { readonly event: SessionEvent | null }

const kindOf = (event: SessionEvent) => (event.type === "agent.acted" ? event.action : event.type)

const movedTo = (at: number, { isUnsure, ...told }: Recorded & SessionEvent) => ({ ...told, at })

function start(
  reports: Reports,
  previous: Matched | null,
  event: Recorded & { type: "turn.started" },
): Reconciled {
  const { isUnanswered, isUnsure, ...started } = event
  const { at, id, agent, session, project } = event
  const report = reportedStart(reports, event, previous?.from ?? 0)
  if (!report) {
    const turn = isUnanswered ? null : { from: at, isHooked: false }
    return { ...AT_THE_TOP, turn, event: turn && started }
  }
  const progress = { ...AT_THE_TOP, turn: { from: report.at, isHooked: true } }
  // A hook cannot always tell a machine's prompt. A start just before its own makes a mere repeat of that.
  const isSameTurn = report.turn === undefined || report.turn === keyOf(event)
  const isMachines = event.by === "machine" && !isUnsure
  if (isMachines && report.by !== "machine" && isSameTurn && Math.abs(report.at - at) <= SKEW_MS)
    return { ...progress, event: { ...started, at: report.at - 1, waitsUnknown: false } }
  // The transcript's id is stored all the same, on a mere sign of life, for a fork to find the turn by.
  const owner = { agent, session, ...(project && { project }), via: "import", ...(id && { id }) }
  return { ...progress, event: report.id === id ? null : { type: "agent.seen", at: report.at + 1, ...owner } }
}

/**
 * The hooks win. Takes a transcript's events one by one, as they were recorded, and gives for each what
 * it adds to the reports of its session's hooks, if anything. Ids help, but times are enough.
 */
export function reconcile(reports: Reports, progress: Progress, event: Recorded & SessionEvent): Reconciled {
  if (event.type === "turn.started") return start(reports, progress.turn, event)
  const turn = progress.turn ?? { from: event.at, isHooked: false }
  const { isUnsure } = event
  const storedAt = (at: number | null): Reconciled => ({
    turn,
    keptBlock: progress.keptBlock,
    keptSubagent: progress.keptSubagent,
    event: at === null ? null : at === event.at && !isUnsure ? event : movedTo(at, event),
  })
  const isNear = (...types: SessionEvent["type"][]) =>
    between(reports, event.at - SKEW_MS, event.at + SKEW_MS).some(({ type }) => types.includes(type))
  const keptIf = (isNews: boolean) => storedAt(isNews ? event.at : null)
  const isNewKind = () => !reportedIn(reports, turn, event.at).some((each) => kindOf(each) === kindOf(event))
  const reportsOfSubagent = (type: SessionEvent["type"]) =>
    reports.some((report) => report.type === type && subagentOf(report) === subagentOf(event))

  switch (event.type) {
    case "turn.ended": {
      const stored = storedAt(
        progress.turn && !(isUnsure && turn.isHooked) ? endTime(reports, turn, event) : null,
      )
      // Where a stop hook continued the turn, its first end has taken the id.
      const isTaken =
        event.id && between(reports, turn.from, event.at + SKEW_MS).some(({ id }) => id === event.id)
      return stored.event && isTaken
        ? { ...stored, event: { ...stored.event, id: turnEndId(`again:${event.id}`) } }
        : stored
    }
    case "turn.continued":
      return { ...keptIf(true), turn: { ...turn, continuedAt: event.at } }
    case "turn.prompted":
      return keptIf(!isNear("turn.prompted", "turn.started"))
    case "agent.busied":
      return keptIf(!isNear("turn.started"))
    case "turn.blocked": {
      // The hooks may have reported a permission in this turn, and yet have missed a question.
      const keptBlock = event.estimated ? !turn.isHooked && isNewKind() : !isNear("turn.blocked")
      return { ...keptIf(keptBlock), keptBlock }
    }
    case "turn.resumed":
      return keptIf(progress.keptBlock || isLeftBlocked(reports, turn.from, event.at))
    case "subagent.started": {
      const keptSubagent = !reportsOfSubagent(event.type) && isNewKind()
      return { ...keptIf(keptSubagent), keptSubagent }
    }
    case "subagent.ended":
      // A subagent that was killed reports no end.
      return keptIf(
        !reportsOfSubagent(event.type) && (progress.keptSubagent || reportsOfSubagent("subagent.started")),
      )
    case "agent.acted":
      return storedAt(isNewKind() ? stepTime(reports, turn.from, event) : null)
    default:
      return keptIf(event.type !== "agent.planned" || isNewKind())
  }
}
