import { setFlagsFromString } from "node:v8"
import type { Settings } from "@lull/core"
import type { Piece } from "@lull/eeg"
import {
  createMonitor,
  keepOpen,
  lslSource,
  type Monitoring,
  neuroSkillSource,
  openBciSource,
  oscSource,
  playing,
  type Source,
} from "@lull/eeg/live"
import type { Env } from "@lull/ledger"

export { openRecording } from "@lull/eeg"

// The daemon starts with V8's compilers off, to stay small. A stream of samples is worth their memory.
for (const flag of ["--opt", "--sparkplug"]) setFlagsFromString(flag)

type Eeg = Settings["eeg"]
type OnMeasured = Monitoring["onMeasured"]

const SOURCES: Record<Exclude<Eeg["source"], "none">, (eeg: Eeg, env: Env) => Source> = {
  lsl: (eeg) => lslSource({ ...eeg, name: eeg.stream }),
  osc: oscSource,
  openbci: openBciSource,
  neuroskill: ({ port }, env) => neuroSkillSource({ env, ports: port ? [port] : undefined }),
}

/** Keeps the source of the settings open, until the signal aborts. */
export function receive(eeg: Eeg, env: Env, onMeasured: OnMeasured, signal: AbortSignal) {
  const monitor = createMonitor({ rules: eeg, frontal: eeg.frontal, onMeasured })
  if (eeg.source !== "none") void keepOpen(SOURCES[eeg.source](eeg, env), monitor, signal)
  return monitor
}

export function play(
  pieces: Iterable<Piece> | AsyncIterable<Piece>,
  monitoring: Monitoring,
  signal: AbortSignal,
) {
  const monitor = createMonitor({
    ...monitoring,
    onMeasured: (event) => monitoring.onMeasured({ ...event, played: true }),
  })
  return { monitor, ended: playing(pieces)(monitor.emit, signal) }
}
