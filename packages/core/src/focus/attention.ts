import { nextMultiple } from "../breaks/gate.ts"
import type { ReducerContext } from "../context.ts"
import { type Eeg, eegNow } from "../eeg/eeg.ts"
import type { EventOf, Input } from "../events/event.ts"
import { NONE, type Reducer } from "../reducer.ts"
import type { ReducerSettings } from "../settings/for-reducers.ts"
import { SECOND_MS } from "../time/units.ts"
import type { LocalDay } from "../time/zone.ts"
import { NEW_BOOKS, openedAt, withEdits } from "./books.ts"
import { focusNow } from "./readings.ts"
import { sampled } from "./sampling.ts"
import { setbacksAfter } from "./setbacks.ts"
import { bounded, EMPTY_SLOT, SLOT_MS, type Slot, totalOf } from "./slots.ts"
import type { Attention } from "./state.ts"
import { NO_TREND } from "./trend.ts"
import type { FocusNow } from "./types.ts"
import { diagnosed, EMPTY_BENCH, passed, visited, type Workbench } from "./workbench.ts"

type Earlier = { readonly calendar: LocalDay; readonly eeg: Eeg }
type OwnEdit = EventOf<"editor.typed" | "editor.pasted" | "editor.undone">

const INITIAL: Attention = {
  slotEnd: null,
  open: EMPTY_SLOT,
  slots: NONE,
  bench: EMPTY_BENCH,
  setbacks: NONE,
  parts: NONE,
  struggleParts: NONE,
  strugglingSince: null,
  scores: NONE,
  trend: NO_TREND,
  lastFlow: null,
  lastDebug: null,
  forced: null,
  eeg: null,
  books: NEW_BOOKS,
}

const SWITCH: Slot = { ...EMPTY_SLOT, switches: 1 }

const slotEndOf = (state: Attention, at: number) => state.slotEnd ?? nextMultiple(at, SLOT_MS)
const isElsewhere = ({ active }: Workbench, file: string) => active !== null && active.file !== file

/** A paste is one edit of yours, but its lines may be anyone's. */
function slotOf(event: OwnEdit, switches: number): Slot {
  if (event.type === "editor.undone") return { edits: 0, undos: bounded(event.undos), lines: 0, switches }
  if (event.type === "editor.pasted") return { edits: 1, undos: 0, lines: 0, switches }
  return {
    edits: bounded(event.edits),
    undos: 0,
    lines: bounded(event.linesAdded) - bounded(event.linesRemoved),
    switches,
  }
}

function edited(state: Attention, event: OwnEdit, today: LocalDay): Attention {
  const did = slotOf(event, Number(isElsewhere(state.bench, event.file)))
  const bench = visited(state.bench, event, true)
  const books = openedAt(state.books, today.from)
  return {
    slots: state.slots,
    setbacks: state.setbacks,
    parts: state.parts,
    struggleParts: state.struggleParts,
    strugglingSince: state.strugglingSince,
    scores: state.scores,
    trend: state.trend,
    lastFlow: state.lastFlow,
    lastDebug: state.lastDebug,
    forced: state.forced,
    eeg: state.eeg,
    slotEnd: slotEndOf(state, event.at),
    open: totalOf([state.open, did]),
    bench,
    books: bench.edited ? withEdits(books, bench.edited, did, event.at) : books,
  }
}

const switched = (state: Attention, at: number): Attention => ({
  ...state,
  slotEnd: slotEndOf(state, at),
  open: totalOf([state.open, SWITCH]),
})

const debugEnded = (state: Attention, at: number): Attention =>
  state.lastDebug?.to === null ? { ...state, lastDebug: { from: state.lastDebug.from, to: at } } : state

function withSetbacks(state: Attention, event: Input): Attention {
  const setbacks = setbacksAfter(state.setbacks, event)
  if (setbacks === state.setbacks) return state
  const isRun = setbacks.some(({ count }) => count > 1)
  return { ...state, setbacks, slotEnd: isRun ? slotEndOf(state, event.at) : state.slotEnd }
}

function withEeg(state: Attention, eeg: Eeg, at: number, settings: ReducerSettings): Attention {
  if (settings.focus.eegWeight === 0 || eeg.source === "played") return state
  const focus = eegNow(eeg, at, settings)?.focus ?? null
  return {
    ...state,
    eeg: focus === null ? null : { focus, until: at + settings.eeg.windowSeconds * SECOND_MS },
  }
}

function noted(state: Attention, event: Input, today: LocalDay): Attention {
  const { at } = event
  switch (event.type) {
    case "agent.acted":
    case "turn.ended":
    case "session.ended":
      return withSetbacks(state, event)
    case "editor.typed":
    case "editor.pasted":
    case "editor.undone":
      return edited(state, event, today)
    case "editor.switched":
      return {
        ...(isElsewhere(state.bench, event.file) ? switched(state, at) : state),
        bench: visited(state.bench, event, false),
      }
    case "window.blurred":
    case "terminal.focused":
      return switched(state, at)
    case "editor.diagnosed":
      return { ...state, bench: diagnosed(state.bench, event) }
    case "command.ended":
      return event.purpose && event.exitCode === 0
        ? { ...state, bench: passed(state.bench, event.project) }
        : state
    case "debug.started":
      return state.lastDebug?.to === null ? state : { ...state, lastDebug: { from: at, to: null } }
    case "debug.ended":
    case "user.left":
      return debugEnded(state, at)
    case "window.closed":
    case "recording.paused":
      // Nobody will report that these errors were mended.
      return { ...debugEnded(state, at), bench: { ...state.bench, broken: NONE } }
    case "shield.set":
      return { ...state, forced: { shield: event.shield, until: today.to } }
    default:
      return state
  }
}

/** Focus, flow, struggle and fatigue, from your own edits. */
export const attention = ({
  settings,
}: Pick<ReducerContext, "settings">): Reducer<Attention, FocusNow, Earlier> => ({
  initial: INITIAL,
  evolve(before, event, { calendar, eeg }) {
    const isDue = before.slotEnd !== null && before.slotEnd <= event.at
    const state = isDue ? sampled(before, event.at, calendar.from, settings) : before
    return event.type === "eeg.measured"
      ? withEeg(state, eeg, event.at, settings)
      : noted(state, event, calendar)
  },
  view: (state, now, { calendar }) => focusNow(state, now, calendar, settings),
})
