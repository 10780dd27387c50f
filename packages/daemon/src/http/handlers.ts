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
import { operation, type Services } from "../process/caller.ts"
import type { Children } from "./children.ts"
import { oneTimeCodes } from "./codes.ts"
import { dayReader } from "./day.ts"
import { type Fault, Refused } from "./refused.ts"
import { stateStream } from "./state-stream.ts"
import { freshState, type States, thenState, unlessPaused } from "./states.ts"

export type Needs = Services | Loop | States | Phone | Headset | Children | HttpServerRequest

type Result<R extends Route> = R extends StreamRoute ? Stream.Stream<Output<R>, unknown> : Output<R>

export type Handlers<Services> = {
  readonly [R in Route]: (input: Input<R>) => Effect.Effect<Result<R>, Fault, Services>
}

/** Long reads would hold up notices, and leave the daemon large. So a child process runs these. */
export const IN_CHILD = {
  "GET /api/history": (input) => operation(Operations.browseHistory, input),
  "GET /api/activity": (input) => operation(Operations.browseActivity, input),
  "GET /api/focus": (input) => operation(Operations.browseFocus, input),
  "GET /api/day": (input) => operation(Operations.readDay, input),
  "GET /api/export": (input) => operation(Operations.downloadOf, input),
  "GET /api/what-if": ({ intervalMinutes, earlyMinutes }) =>
    operation(Operations.whatIf, [
      { key: "breaks.intervalMinutes", value: intervalMinutes },
      { key: "breaks.earlyMinutes", value: earlyMinutes },
    ]),
  "GET /api/checks": () => operation(Operations.browseChecks),
  "POST /api/checks/remove": (input) => operation(Operations.removeAnswer, input),
  "GET /api/doctor": () => Effect.map(operation(Operations.doctor), ({ checks }) => checks),
  "POST /api/erase": (input) => operation(Operations.clearPart, input),
} satisfies Partial<Handlers<Services>>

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
  Effect.flatMap(freshState, ({ agents }) => operation(() => Operations.chatAmong(agents, chat)))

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

    "POST /api/break/start": (start) => unlessPaused(operation(Operations.startBreak, start)),
    "POST /api/break/finish": (finish) => unlessPaused(operation(Operations.finishBreak, finish)),
    "POST /api/break/snooze": () => unlessPaused(operation(Operations.snoozeBreak)),
    "POST /api/break/skip": () => unlessPaused(operation(Operations.skipBreak)),
    "POST /api/break/undo": () => unlessPaused(operation(Operations.undoPutOff)),
    "POST /api/walk": ({ keepsGoing, callFor }) =>
      unlessPaused(
        Effect.flatMap(freshState, ({ walk }) =>
          operation(Operations.startWalk, { callFor, keep: keepsGoing ? walk.keep : null }),
        ),
      ),
    "POST /api/chats/go": ({ chat }) =>
      Effect.zipLeft(
        Effect.flatMap(openChat(chat), (open) => operation(Operations.goTo, open)),
        nudge,
      ),
    "POST /api/chats/dismiss": ({ chat }) =>
      thenState(Effect.flatMap(openChat(chat), (open) => operation(Operations.dismissChat, open))),
    "POST /api/chats/mute": ({ chat, isOn }) =>
      thenState(Effect.flatMap(openChat(chat), (open) => operation(Operations.muteChat, open, isOn))),
    "POST /api/hold": ({ hold, isOn }) => unlessPaused(operation(Operations.setHold, hold, isOn)),
    "POST /api/focus/shield": ({ shield }) => unlessPaused(operation(Operations.setShield, shield)),
    "POST /api/checks/sleepiness": ({ rating }) => thenState(operation(Operations.rateSleepiness, rating)),
    "POST /api/checks/workload": (scales) => thenState(operation(Operations.rateWorkload, scales)),
    "POST /api/checks/reactions": (run) => thenState(operation(Operations.noteReactions, run)),
    "POST /api/checks/defer": ({ question, by }) =>
      thenState(operation(Operations.deferQuestion, question, by)),

    "GET /api/routines": () => operation(Operations.browseRoutines),
    "POST /api/programs": (program) =>
      Effect.andThen(operation(Operations.saveProgram, program), operation(Operations.browseRoutines)),
    "POST /api/programs/remove": ({ id }) =>
      Effect.andThen(operation(Operations.removeProgram, id), operation(Operations.browseRoutines)),
    "GET /api/settings": () => operation(Operations.settingsForm),
    "POST /api/settings": ({ changes }) =>
      operation(
        Operations.changeSettings,
        changes.map(({ key, value }) => ({ key, value: value ?? undefined })),
      ).pipe(
        Effect.uninterruptible,
        Effect.andThen(nudge),
        Effect.andThen(operation(Operations.settingsForm)),
      ),
    "POST /api/desktop/test": () => Effect.all({ fault: operation(Operations.tryDesktop) }),
    "GET /api/hooks": () => operation(Operations.listHooks),
    "POST /api/hooks": ({ agent, profile }) =>
      Effect.andThen(
        operation(Operations.setHooks, agent, profile, { folder, version: health.version }),
        operation(Operations.listHooks),
      ),

    "GET /api/eeg": () => Effect.flatMap(Headset, ({ status }) => status),
    "POST /api/eeg/reconnect": () => Effect.flatMap(Headset, ({ reconnect }) => reconnect),
    "POST /api/eeg/play": ({ path, frontal }) => Effect.flatMap(Headset, ({ play }) => play(path, frontal)),

    "POST /api/login-code": () =>
      Effect.map(Clock.currentTimeMillis, (now) => ({ code: loginCodes.issue(now) })),
    "POST /login": ({ code }) => Effect.as(redeem(loginCodes, code, SPENT_LINK), { token }),
    "POST /api/pairing-code": () => Effect.map(Clock.currentTimeMillis, pairing.issue),
    "POST /extension/pair": ({ code }) =>
      Effect.andThen(
        redeem(pairing, code, WRONG_CODE),
        Effect.all({ token: operation(Operations.addBrowser) }),
      ),

    "GET /extension/stream": () => browserStream,
    "POST /extension/presence": (sign) => thenBrowserState((browser) => notePresence(sign, browser)),
    "POST /extension/act": (request) => thenBrowserState(() => act(request)),
    "POST /extension/lock": (way) => thenBrowserState(() => inTurn(takeWayOut(way))),
  } satisfies Partial<Handlers<Needs>> & Omit<Handlers<Needs>, keyof typeof IN_CHILD>
}
