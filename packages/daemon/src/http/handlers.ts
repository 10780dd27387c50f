// What each route of the table does. The compiler asks for every route, and for the answer that it declares.

import type { HttpServerRequest } from "@effect/platform/HttpServerRequest"
import type { Health, Input, Output, Route, StreamRoute } from "@lull/client"
import type { Chat } from "@lull/core/internal"
import * as Operations from "@lull/operations"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import type * as Stream from "effect/Stream"
import { Headset } from "../eeg/headset.ts"
import { browserStream, thenBrowserState } from "../extension/caller.ts"
import { pairingCodes } from "../extension/pairing.ts"
import { act, notePresence, takeWayOut } from "../extension/requests.ts"
import { Loop } from "../loop/loop.ts"
import { record } from "../loop/record.ts"
import type { Phone } from "../phone/phone.ts"
import type { Children } from "./children.ts"
import { oneTimeCodes } from "./codes.ts"
import { dayReader } from "./day.ts"
import { type Fault, Refused } from "./refused.ts"
import { stateStream } from "./state-stream.ts"
import { freshState, type States, thenState, unlessPaused } from "./states.ts"

export type Needs = Operations.Services | Loop | States | Phone | Headset | Children | HttpServerRequest

type Result<R extends Route> = R extends StreamRoute ? Stream.Stream<Output<R>, unknown> : Output<R>

export type Handlers<Services> = {
  readonly [R in Route]: (input: Input<R>) => Effect.Effect<Result<R>, Fault, Services>
}

/** Long reads would hold up notices, and leave the daemon large. So a child process runs these. */
export const IN_CHILD = {
  "GET /api/history": Operations.browseHistory,
  "GET /api/activity": Operations.browseActivity,
  "GET /api/focus": Operations.browseFocus,
  "GET /api/day": Operations.readDay,
  "GET /api/export": Operations.downloadOf,
  "GET /api/what-if": ({ intervalMinutes, earlyMinutes }) =>
    Operations.whatIf([
      { key: "breaks.intervalMinutes", value: intervalMinutes },
      { key: "breaks.earlyMinutes", value: earlyMinutes },
    ]),
  "GET /api/checks": () => Operations.browseChecks,
  "POST /api/checks/remove": Operations.removeAnswer,
  "GET /api/doctor": () => Effect.map(Operations.doctor(), ({ checks }) => checks),
  "POST /api/erase": Operations.clearPart,
} satisfies Partial<Handlers<Operations.Services>>

export type Daemon = {
  readonly port: number
  readonly token: string
  readonly health: Health
  /** Where the bundles and the built views are. */
  readonly folder: string
  readonly stop: Effect.Effect<unknown>
}

/** Time for the answer to leave before the server closes. */
const FAREWELL_MS = 20
const SPENT_LINK = "This link has been used, or is too old. Run `lull ui` for another."
const WRONG_CODE = "That code is wrong, used or too old. `lull browser pair` gives another."

const nudge = Effect.map(Loop, (loop) => loop.nudge())

const openChat = (chat: Chat | undefined) =>
  Effect.flatMap(freshState, ({ agents }) => Operations.chatAmong(agents, chat))

const redeem = (codes: { redeem(code: string, now: number): boolean }, code: string, message: string) =>
  Effect.flatMap(Clock.currentTimeMillis, (now) =>
    codes.redeem(code, now) ? Effect.void : new Refused({ status: 401, message }),
  )

/** A route that is in `IN_CHILD` too is answered by the handler here, which may ask the child. */
export function inDaemon({ port, token, health, folder, stop }: Daemon) {
  const [loginCodes, pairing] = [oneTimeCodes(), pairingCodes(port)]
  // Two tabs may answer one lock at once.
  const inTurn = Effect.unsafeMakeSemaphore(1).withPermits(1)
  return {
    "GET /api/health": () => Effect.succeed(health),
    "POST /api/stop": () =>
      Effect.asVoid(Effect.forkDaemon(Effect.delay(Effect.interruptible(stop), FAREWELL_MS))),
    "GET /api/state": () => freshState,
    "GET /api/state/stream": stateStream,
    "POST /api/events": ({ events }) => Effect.zipLeft(Effect.all({ stored: record(events) }), nudge),
    "GET /api/day": dayReader(),

    "POST /api/break/start": (start) => unlessPaused(Operations.startBreak(start)),
    "POST /api/break/finish": (finish) => unlessPaused(Operations.finishBreak(finish)),
    "POST /api/break/snooze": () => unlessPaused(Operations.snoozeBreak),
    "POST /api/break/skip": () => unlessPaused(Operations.skipBreak),
    "POST /api/break/undo": () => unlessPaused(Operations.undoPutOff),
    "POST /api/walk": ({ keepsGoing, callFor }) =>
      unlessPaused(
        Effect.flatMap(freshState, ({ walk }) =>
          Operations.startWalk({ callFor, keep: keepsGoing ? walk.keep : null }),
        ),
      ),
    "POST /api/chats/go": ({ chat }) =>
      Effect.zipLeft(Effect.flatMap(openChat(chat), Operations.goTo), nudge),
    "POST /api/chats/dismiss": ({ chat }) =>
      thenState(Effect.flatMap(openChat(chat), Operations.dismissChat)),
    "POST /api/chats/mute": ({ chat, isOn }) =>
      thenState(Effect.flatMap(openChat(chat), (open) => Operations.muteChat(open, isOn))),
    "POST /api/hold": ({ hold, isOn }) => unlessPaused(Operations.setHold(hold, isOn)),
    "POST /api/focus/shield": ({ shield }) => unlessPaused(Operations.setShield(shield)),
    "POST /api/checks/sleepiness": ({ rating }) => thenState(Operations.rateSleepiness(rating)),
    "POST /api/checks/workload": (scales) => thenState(Operations.rateWorkload(scales)),
    "POST /api/checks/reactions": (run) => thenState(Operations.noteReactions(run)),
    "POST /api/checks/defer": ({ question, by }) => thenState(Operations.deferQuestion(question, by)),

    "GET /api/routines": () => Operations.browseRoutines,
    "POST /api/programs": (program) =>
      Effect.andThen(Operations.saveProgram(program), Operations.browseRoutines),
    "POST /api/programs/remove": ({ id }) =>
      Effect.andThen(Operations.removeProgram(id), Operations.browseRoutines),
    "GET /api/settings": () => Operations.settingsForm,
    "POST /api/settings": ({ changes }) =>
      Operations.changeSettings(changes.map(({ key, value }) => ({ key, value: value ?? undefined }))).pipe(
        Effect.uninterruptible,
        Effect.andThen(nudge),
        Effect.andThen(Operations.settingsForm),
      ),
    "POST /api/desktop/test": () => Effect.all({ fault: Operations.tryDesktop }),
    "GET /api/hooks": () => Operations.listHooks,
    "POST /api/hooks": ({ agent, profile }) =>
      Effect.andThen(
        Operations.setHooks(agent, profile, { folder, version: health.version }),
        Operations.listHooks,
      ),

    "GET /api/eeg": () => Effect.flatMap(Headset, ({ status }) => status),
    "POST /api/eeg/reconnect": () => Effect.flatMap(Headset, ({ reconnect }) => reconnect),
    "POST /api/eeg/play": ({ path, frontal }) => Effect.flatMap(Headset, ({ play }) => play(path, frontal)),

    "POST /api/login-code": () =>
      Effect.map(Clock.currentTimeMillis, (now) => ({ code: loginCodes.issue(now) })),
    "POST /login": ({ code }) => Effect.as(redeem(loginCodes, code, SPENT_LINK), { token }),
    "POST /api/pairing-code": () => Effect.map(Clock.currentTimeMillis, pairing.issue),
    "POST /extension/pair": ({ code }) =>
      Effect.andThen(redeem(pairing, code, WRONG_CODE), Effect.all({ token: Operations.addBrowser })),

    "GET /extension/stream": () => browserStream,
    "POST /extension/presence": (sign) => thenBrowserState((browser) => notePresence(sign, browser)),
    "POST /extension/act": (request) => thenBrowserState(() => act(request)),
    "POST /extension/lock": (way) => thenBrowserState(() => inTurn(takeWayOut(way))),
  } satisfies Partial<Handlers<Needs>> & Omit<Handlers<Needs>, keyof typeof IN_CHILD>
}
