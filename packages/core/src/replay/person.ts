import { WALK_SECONDS, walkSeconds } from "../breaks/walking.ts"
import type { Context } from "../context.ts"
import type { DaySummary } from "../days/days.ts"
import type { Decision } from "../decide.ts"
import type { EventOf, LullEvent } from "../events/event.ts"
import { advance } from "../fold.ts"
import type { Reducers, State } from "../reducers.ts"
import { SECOND_MS } from "../time/units.ts"
import { isSameSession, type OpenTurn } from "../turns/turn.ts"
import { openTurnOf } from "../turns/turns.ts"

export type Decider = (state: State, now: number, context: Context) => Decision

export type Taken = { readonly at: number; readonly reason: string; seconds: number; readonly isWalk?: true }

const endOf = ({ at, seconds }: Taken) => at + seconds * SECOND_MS

/**
 * Someone who sees every offer and takes it at once. They are shown events in order, and never a later one.
 * A walk lasts until the first working agent stops or blocks, and the way back.
 */
export function person(decider: Decider, all: Reducers, context: Context, initial: State) {
  const finished: DaySummary[] = []
  const taken: Taken[] = []
  let state = initial
  let wakeAt = Infinity
  let running: Taken | undefined
  /** The turns that a walk counts on. */
  let awaited: readonly OpenTurn[] = []
  const take = (events: readonly LullEvent[]) => {
    state = advance(all, state, events, finished)
  }

  function start({ at, reason, isWalk, ...offer }: EventOf<"break.offered">) {
    running = { at, reason, seconds: isWalk ? WALK_SECONDS.most : offer.seconds, ...(isWalk && { isWalk }) }
    awaited = isWalk ? state.turns.open : []
    taken.push(running)
    // What the ledger's owner did meanwhile must not end it, so it is stored as a break of a set length.
    take([{ type: "break.started", at, seconds: running.seconds }])
  }

  function listen(walk: Taken, now: number) {
    const isOver = ({ opening, since }: OpenTurn) => openTurnOf(state.turns, opening)?.since !== since
    const first = awaited.find(isOver)
    if (!first) return
    const stoppedAt = state.turns.settled.find((turn) => isSameSession(turn, first.opening))?.endedAt ?? now
    const secondsTo = (at: number) => (at - walk.at) / SECOND_MS
    walk.seconds = Math.max(walkSeconds(secondsTo(stoppedAt)), Math.ceil(secondsTo(now)))
    awaited = []
  }

  function decideAt(now: number) {
    const decision = decider(state, now, context)
    wakeAt = decision.wakeAt
    if (decision.events.length === 0) return
    take(decision.events)
    for (const event of decision.events) if (event.type === "break.offered") start(event)
    decideAt(now)
  }

  /** Lets the time before `at` pass. What happens at `at` itself comes before any decision then. */
  function waitUntil(at: number) {
    for (;;) {
      if (running && endOf(running) <= Math.min(at, wakeAt)) {
        wakeAt = endOf(running)
        take([{ type: "break.finished", at: wakeAt, seconds: running.seconds }])
        // A walk ends with a sign of you, so the next sit begins there. It is of the kind that any ledger has.
        if (running.isWalk) take([{ type: "user.acted", at: wakeAt, surface: "terminal", prompted: true }])
        running = undefined
      } else if (wakeAt < at) decideAt(wakeAt)
      else return
    }
  }

  return {
    see(event: LullEvent) {
      waitUntil(event.at)
      take([event])
      if (running) listen(running, event.at)
      wakeAt = event.at
    },
    lived(now: number) {
      waitUntil(now + 1)
      return { taken, days: [...finished, ...all.view(state, now + 1).days] }
    },
  }
}
