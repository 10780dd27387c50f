// For lull's own packages. Unlike what index.ts exports, any release may change this.

export { type ActivityFigures, activityOf } from "./activity/figures.ts"
export * from "./authorship/index.ts"
export type { BreaksView, Offer } from "./breaks/breaks.ts"
export { usualSeconds } from "./breaks/verdict.ts"
export { agentWait, type Waiting } from "./breaks/waiting.ts"
export { walkInWords } from "./breaks/walk-words.ts"
export { WALK_SECONDS, waysToCall } from "./breaks/walking.ts"
export { costInWords, groundsOf, holdInWords, offerTitle } from "./breaks/why.ts"
export * from "./checks/index.ts"
export { MIN_BREAK_SECONDS } from "./clock/clock.ts"
export { stretchAfter } from "./clock/stretch.ts"
export { MAX_WALK_MS, WALK } from "./clock/walks.ts"
export type { Context } from "./context.ts"
export * from "./continue/index.ts"
export { type Counts, sumCounts } from "./counters/counters.ts"
export { COUNTER_NAMES } from "./counters/names.ts"
export type { DaySummary } from "./days/days.ts"
// These take a state, and hide the two of index.ts, which take a fold.
export { decide, type Explanation, explain } from "./decide.ts"
export * from "./eeg/index.ts"
export * from "./erasures/index.ts"
export { isRecord, withKnownFields, wrongField } from "./events/check.ts"
export {
  isSessionEvent,
  isTranscriptEvent,
  isYourPrompt,
  type SessionEvent,
  type TranscriptEvent,
} from "./events/event.ts"
export { hashId } from "./events/id.ts"
export { filingDay, inOrder } from "./events/order.ts"
export { parseJson, parseLine } from "./events/parse.ts"
export {
  type Action,
  type BlockCause,
  CALL_FORS,
  type CallFor,
  MAX_EVENT_BYTES,
  MAX_TIME_MS,
  type Outcome,
  type Prompter,
  type Question,
  SHIELDS,
  type Shield,
  type Surface,
} from "./events/vocabulary.ts"
export * from "./exclusions/index.ts"
export type { Doing, FocusNow, FocusPart, StrugglePart } from "./focus/types.ts"
export { DOINGS, partInWords, STRUGGLE_REASONS, SUGGESTIONS } from "./focus/words.ts"
export * from "./focus-report/index.ts"
export { advance, firstZone } from "./fold.ts"
export * from "./forecast/index.ts"
export * from "./index.ts"
export { canPush, standingCall } from "./notices/calls.ts"
export type { Notice } from "./notices/notice.ts"
export { STATUS_LINE, TERMINALS } from "./notices/surfaces.ts"
export type { ButtonId, WordedNotice } from "./notices/worded.ts"
export { isHidden, outsidePauses, type Pause, pauseAt, pauseId, pausesOf } from "./pauses/pauses.ts"
export * from "./queue/index.ts"
export type { Composed } from "./reducer.ts"
export {
  type PresentState,
  type PresentView,
  presentPartOf,
  presentReducers,
  REDUCERS_VERSION,
  type Reducers,
  reducers,
  type State,
  type View,
} from "./reducers.ts"
export { replayBegins, replayDays } from "./replay/replay.ts"
export { type Answer, answersOf, CHANGES_CAVEAT, type Figures } from "./report/answers.ts"
export { type BreakFigures, breakLog } from "./report/breaks.ts"
export { type DayTotals, dayTotals, totalsKey } from "./report/day-totals.ts"
export { type Finding, findingsOf } from "./report/findings.ts"
export { type Gain, gainInWords, gainOf } from "./report/gain.ts"
export { firstOfEach, gather, groupBy, sumBy } from "./report/group.ts"
export { type Days, daysOf, eachTimeline, partsOf, totalsOf } from "./report/history.ts"
export { dateCalled, mondayOf, periodBefore, periodNamed, weekBefore } from "./report/periods.ts"
export { reportFrom, type Share, type TurnLengths, type WorktreeShare } from "./report/report.ts"
export { daysIn, isAbsenceSelected, isInPeriod, isNarrowed } from "./report/selection.ts"
export { eachTurn, LATEST_TURNS } from "./report/turn-log.ts"
export { correctionFor, type HostState, type KnownChat, knownChats } from "./sessions/hosts.ts"
export { placeName, tailOf } from "./sessions/place.ts"
export {
  type FolderKind,
  identitiesAmong,
  type Note,
  projectNames,
  type Repository,
  repositoryOf,
} from "./sessions/projects.ts"
export { GROUNDS_OF_GUESS, needsYou, type SessionStatus, stateOf } from "./sessions/status.ts"
export { isAllowed } from "./settings/allowed.ts"
export { conflictIn } from "./settings/conflicts.ts"
export { reducerSettingsKey } from "./settings/for-reducers.ts"
export { LIMITS_IN_WORDS } from "./settings/limits.ts"
export { PERIODS, type PeriodName } from "./settings/periods.ts"
export { settingAt, withDefaults } from "./settings/settings.ts"
export * from "./strict/index.ts"
export { count, number } from "./text/counts.ts"
export { messageOf } from "./text/message.ts"
export { compareVersions } from "./text/versions.ts"
export { addDays, type IsoDate, isDate, utcDate, utcMidnight, weekdayOf } from "./time/dates.ts"
export { clip, intersect, lengthOf, subtract, totalMs, union } from "./time/spans.ts"
export { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from "./time/units.ts"
export { duration, inMinutes, percent, stopwatch, timeOfDay, twoDigits, waitInWords } from "./time/words.ts"
export { datesAmong, isZone, localDate, localDay, momentOf, offsetMs, timeOfDayMs } from "./time/zone.ts"
export { type Block, isSameSession, type Owner, type Turn } from "./turns/turn.ts"
export * from "./usage/index.ts"
