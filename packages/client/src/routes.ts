// Every route of the daemon. What it takes is the query of a GET, and else a JSON body.
// Clients import only the types of this file, so that they load no Effect.
import { CALL_FORS, ERASABLE_PARTS, SHIELDS, WAYS_OUT } from "@lull/core/internal"
import * as Schema from "effect/Schema"
import type * as Data from "./answers.ts"
import type { DaemonState } from "./daemon-state.ts"
import type { EegStatus } from "./eeg-status.ts"
import { EXTENSION_ACTIONS, type ExtensionState, type PairingCode, PRESENCES } from "./extension.ts"
import { Id, only, optional } from "./fields.ts"
import type { FocusReport } from "./focus-report.ts"
import { ReportedEvents } from "./reported-events.ts"
import * as Takes from "./requests.ts"

/** `type` stays empty. It is for the compiler, which holds the route's handler and its callers to it. */
type Gives<Form, Type> = { readonly form: Form; readonly type: readonly Type[] }

const json = <Type>(): Gives<"json", Type> => ({ form: "json", type: [] })
const serverSentEvents = <Type>(): Gives<"events", Type> => ({ form: "events", type: [] })
const state = json<DaemonState>()

/** Where it is left out, the first in the queue is meant. */
const Chat = only({ agent: Schema.String, session: Schema.String })

export const Nothing = Schema.Void

/** The dashboard's routes. They are all that a page in an editor may call. */
export const VIEW_ROUTES = {
  "POST /api/break/start": { takes: only({ seconds: Takes.Seconds, routine: optional(Id) }), gives: state },
  "POST /api/break/finish": {
    takes: only({ seconds: Takes.Seconds, category: optional(Id), isResumed: optional(Schema.Boolean) }),
    gives: state,
  },
  "POST /api/break/snooze": { takes: Nothing, gives: state },
  "POST /api/break/skip": { takes: Nothing, gives: state },
  "POST /api/break/undo": { takes: Nothing, gives: state },
  "POST /api/walk": {
    takes: only({ keepsGoing: optional(Schema.Boolean), callFor: optional(Schema.Literal(...CALL_FORS)) }),
    gives: state,
  },
  "POST /api/chats/go": { takes: only({ chat: optional(Chat) }), gives: json<Data.Gone>() },
  "POST /api/chats/dismiss": { takes: only({ chat: optional(Chat) }), gives: state },
  "POST /api/chats/mute": { takes: only({ chat: Chat, isOn: Schema.Boolean }), gives: state },
  "POST /api/hold": {
    takes: only({ hold: Schema.Literal("dnd", "meeting"), isOn: Schema.Boolean }),
    gives: state,
  },
  "GET /api/history": { takes: Takes.HistoryQuery, gives: json<Data.HistoryData>() },
  "GET /api/activity": { takes: Takes.HistoryQuery, gives: json<Data.ActivityData>() },
  "GET /api/day": { takes: Takes.DayQuery, gives: json<Data.DayData>() },
  "GET /api/what-if": { takes: Takes.WhatIfQuery, gives: json<Data.WhatIfData>() },
  "GET /api/focus": { takes: Takes.HistoryQuery, gives: json<FocusReport>() },
  "POST /api/focus/shield": { takes: only({ shield: Schema.Literal(...SHIELDS) }), gives: state },
  "GET /api/checks": { takes: Nothing, gives: json<Data.ChecksData>() },
  "POST /api/checks/remove": { takes: Takes.PastAnswer, gives: json<Data.ChecksData>() },
  "POST /api/checks/sleepiness": { takes: Takes.Sleepiness, gives: state },
  "POST /api/checks/workload": { takes: Takes.Workload, gives: state },
  "POST /api/checks/reactions": { takes: Takes.ReactionRun, gives: state },
  "POST /api/checks/defer": { takes: Takes.Deferral, gives: state },
  "GET /api/routines": { takes: Nothing, gives: json<Data.RoutinesData>() },
  // The operation checks a program as it checks a file of one, and words its faults for the user.
  // One with no id is new, and replaces none.
  "POST /api/programs": { takes: Schema.Unknown, gives: json<Data.RoutinesData>() },
  "POST /api/programs/remove": {
    takes: Schema.Struct({ id: Schema.String }),
    gives: json<Data.RoutinesData>(),
  },
  "GET /api/settings": { takes: Nothing, gives: json<readonly Data.SettingData[]>() },
  "POST /api/settings": { takes: Takes.SettingChanges, gives: json<readonly Data.SettingData[]>() },
  "GET /api/hooks": { takes: Nothing, gives: json<readonly Data.HooksData[]>() },
  "POST /api/hooks": { takes: Takes.HooksChange, gives: json<readonly Data.HooksData[]>() },
  "GET /api/doctor": { takes: Nothing, gives: json<readonly Data.FindingData[]>() },
  "POST /api/pairing-code": { takes: Nothing, gives: json<PairingCode>() },
  "POST /api/erase": {
    takes: only({ only: Schema.Literal(...ERASABLE_PARTS), dryRun: optional(Schema.Boolean) }),
    gives: json<Data.ClearedData>(),
  },
}

/** These trade a one-time code for a token, so they alone need none. */
export const OPEN_ROUTES = {
  "POST /login": { takes: Schema.Struct({ code: Schema.String }), gives: json<Data.Token>() },
  "POST /extension/pair": { takes: only({ code: Schema.String }), gives: json<Data.Token>() },
}

const DECLARED = {
  ...VIEW_ROUTES,
  ...OPEN_ROUTES,
  "GET /api/health": { takes: Nothing, gives: json<Data.Health>() },
  "POST /api/stop": { takes: Nothing, gives: json<void>() },
  "POST /api/login-code": { takes: Nothing, gives: json<{ readonly code: string }>() },
  "GET /api/state": { takes: Nothing, gives: state },
  "GET /api/state/stream": { takes: Takes.Attachment, gives: serverSentEvents<DaemonState>() },
  "POST /api/events": { takes: ReportedEvents, gives: json<{ readonly stored: number }>() },
  "GET /api/export": { takes: Takes.ExportQuery, gives: json<Data.Download>() },
  "POST /api/desktop/test": { takes: Nothing, gives: json<{ readonly fault: string | null }>() },
  "GET /api/eeg": { takes: Nothing, gives: json<EegStatus>() },
  "POST /api/eeg/reconnect": { takes: Nothing, gives: json<EegStatus>() },
  "POST /api/eeg/play": {
    takes: only({ path: Schema.String, frontal: Schema.Array(Schema.String) }),
    gives: json<EegStatus>(),
  },

  // A paired browser's token opens these, and the daemon's does not.
  "GET /extension/stream": { takes: Nothing, gives: serverSentEvents<ExtensionState>() },
  "POST /extension/presence": {
    takes: only({ presence: Schema.Literal(...PRESENCES) }),
    gives: json<ExtensionState>(),
  },
  "POST /extension/act": {
    takes: only({ action: Schema.Literal(...EXTENSION_ACTIONS), seconds: optional(Takes.Seconds) }),
    gives: json<ExtensionState>(),
  },
  "POST /extension/lock": {
    takes: only({ way: Schema.Literal(...WAYS_OUT), lockAt: Schema.Number }),
    gives: json<ExtensionState>(),
  },
}
type Declared = typeof DECLARED

export type Route = keyof Declared
export type StreamRoute = { [R in Route]: Declared[R]["gives"]["form"] extends "events" ? R : never }[Route]
export type JsonRoute = Exclude<Route, StreamRoute>
export type Input<R extends Route> = Declared[R]["takes"]["Type"]
/** Of a stream, each event. */
export type Output<R extends Route> = Declared[R]["gives"]["type"][number]

/** Typed by key, so that code for any route `R` knows that its Schema gives an `Input<R>`. */
export const ROUTES: {
  readonly [R in Route]: {
    readonly takes: Schema.Schema<Input<R>, Declared[R]["takes"]["Encoded"]>
    readonly gives: Declared[R]["gives"]
  }
} = DECLARED

export const isRoute = (name: string): name is Route => Object.hasOwn(ROUTES, name)
