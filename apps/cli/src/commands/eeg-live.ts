import { resolve } from "node:path"
import { setTimeout as sleep } from "node:timers/promises"
import type { EegStatus } from "@lull/client"
import { ask, findDaemon, NO_EEG, type Running } from "@lull/client/node"
import { EEG_CAVEAT } from "@lull/core/internal"
import type { Caller } from "@lull/operations"
import { changeSettings, currentSettings } from "@lull/operations"
import { awaited } from "@lull/system"
import { Argument, type Command, InvalidArgumentError } from "commander"
import { type Json, jsonOption } from "../options.ts"
import { run } from "../run.ts"
import { eegStatusScreen, SOURCE_NAMES } from "../screens/eeg-live.ts"
import { type Draw, onLiveScreen, untilInterrupted } from "../terminal/live.ts"
import { columns, show } from "../terminal/output.ts"
import { count } from "../terminal/words.ts"
import { startDaemon } from "./daemon.ts"

const REDRAW_MS = 500

type SourceName = keyof typeof SOURCE_NAMES
type Frontal = { readonly channels?: string[] }
type Where = Frontal & { host?: string; port?: number; lan?: boolean; rate?: number; stream?: string }

const TAKES: Record<SourceName, readonly string[]> = {
  lsl: ["host", "port", "lan", "stream"],
  osc: ["host", "port", "lan", "rate"],
  openbci: ["host", "port", "lan", "rate"],
  neuroskill: ["port"],
}

const runningDaemon = ({ home }: Caller) => awaited(findDaemon(home))

function remember(caller: Caller, source: SourceName | undefined, where: Where) {
  const { port, lan, rate, stream, channels } = where
  const options = Object.entries({ host: where.host, port, lan, sampleRate: rate, stream, frontal: channels })
  return changeSettings(caller, [
    // Off meanwhile, so that the daemon never opens one source with another's options.
    { key: "eeg.source", value: undefined },
    ...options.map(([key, value]) => ({ key: `eeg.${key}`, value })),
    { key: "eeg.source", value: source },
  ])
}

function reachOf(source: SourceName, { host, lan }: Where): string[] {
  if (source === "neuroskill") return []
  if (lan && source !== "lsl") return ["Anyone on your network can send to its port."]
  return lan || host ? [] : ["It stays on this machine. For a phone or another computer, add --lan."]
}

/** Ends a recording that plays, and opens the source of the settings anew. */
const reconnectEeg = (daemon: Running) => awaited(ask(daemon, "POST /api/eeg/reconnect", undefined))

async function connect(caller: Caller, source: SourceName, flags: Where & Json) {
  await remember(caller, source, flags)
  show(flags.json, await reconnectEeg(await startDaemon(caller)), ({ state }) => [
    `The daemon reads ${SOURCE_NAMES[source]} ${state === "paused" ? "once recording resumes" : "from now on"}. See the fit: lull eeg status`,
    ...reachOf(source, flags),
    EEG_CAVEAT,
  ])
}

async function disconnect(caller: Caller, { json }: Json) {
  const was = currentSettings(caller).eeg.source
  await remember(caller, undefined, {})
  const daemon = await runningDaemon(caller)
  if (daemon) await reconnectEeg(daemon)
  show(json, { source: "none", was }, () =>
    was === "none" ? "No EEG source was connected." : `Disconnected from ${SOURCE_NAMES[was]}.`,
  )
}

/** Asks again and again while `goesOn`, and draws each answer if `isDrawn`. */
const watch = (daemon: Running, isDrawn: boolean, goesOn: (status: EegStatus) => boolean) =>
  untilInterrupted((signal) => {
    async function keepAsking(draw?: Draw) {
      for (;;) {
        const status = await awaited(ask(daemon, "GET /api/eeg", undefined), signal)
        if (!goesOn(status)) return status
        draw?.(eegStatusScreen(status, columns()))
        await sleep(REDRAW_MS, undefined, { signal })
      }
    }
    return isDrawn ? onLiveScreen(keepAsking) : keepAsking()
  })

function withoutDaemon(caller: Caller): EegStatus {
  const { eeg } = currentSettings(caller)
  return { ...NO_EEG, source: eeg.source }
}

async function status(caller: Caller, { json }: Json) {
  const daemon = await runningDaemon(caller)
  const now = daemon ? await awaited(ask(daemon, "GET /api/eeg", undefined)) : withoutDaemon(caller)
  if (daemon && now.state !== "off" && !json && process.stdout.isTTY) await watch(daemon, true, () => true)
  else show(json, now, () => eegStatusScreen(now, columns()))
}

async function play(caller: Caller, file: string, { json, channels = [] }: Frontal & Json) {
  const daemon = await startDaemon(caller)
  await awaited(ask(daemon, "POST /api/eeg/play", { path: resolve(file), frontal: channels }))
  const last = await watch(daemon, !json && process.stdout.isTTY, ({ isPlaying }) => isPlaying)
  const { played } = last ?? (await reconnectEeg(daemon))
  if (played?.fault) throw new Error(played.fault)
  const epochs = played?.epochs ?? 0
  show(json, { epochs, caveat: EEG_CAVEAT }, () => `Played ${count(epochs, "epoch")}. ${EEG_CAVEAT}`)
}

function number(text: string): number {
  if (!(Number(text) > 0)) throw new InvalidArgumentError("Give a number above 0.")
  return Number(text)
}

export const names = (text: string) => text.split(",").flatMap((name) => name.trim() || [])

export function eegLive(parent: Command) {
  const add = (name: string, description: string) =>
    parent.command(name).description(description).addOption(jsonOption())
  const FRONTAL = ["--channels <names>", "the frontal channels, such as Fp1,Fp2 or 0,1"] as const

  add("connect", "have the daemon read a live source from now on")
    .addArgument(new Argument("<source>", "where the signal comes from").choices(Object.keys(TAKES)))
    .option("--lan", "use the local network, not just this machine")
    .option("--host <address>", "the machine to ask (lsl), or the address to listen on")
    .option("--port <number>", "a port other than the usual one", number)
    .option("--stream <name>", "the LSL stream of this name")
    .option("--rate <hertz>", "the sample rate (openbci: needed; osc: 256)", number)
    .option(...FRONTAL, names)
    .action((source: SourceName, flags: Where & Json, command: Command) => {
      const stray = Object.keys(flags).find((flag) => ![...TAKES[source], "channels", "json"].includes(flag))
      if (stray) command.error(`error: ${source} takes no --${stray}.`)
      if (source === "openbci" && !(flags.rate && flags.channels?.length)) {
        command.error(
          "error: the OpenBCI GUI sends no rate and no positions. Add --rate (Cyton 250, with Daisy 125, Ganglion 200) and --channels, such as 0,1.",
        )
      }
      return run((caller) => connect(caller, source, flags))
    })
  add("disconnect", "stop reading the live source, and forget it").action((flags) =>
    run((caller) => disconnect(caller, flags)),
  )
  add("status", "show each electrode's fit as it changes").action((flags) =>
    run((caller) => status(caller, flags)),
  )
  add("play <file>", "stream a recording at its own pace, as if from a headset")
    .option(...FRONTAL, names)
    .action((file, flags) => run((caller) => play(caller, file, flags)))
}
