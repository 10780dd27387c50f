import type { Layout, Piece } from "../signal.ts"

export type Emit = (piece: Piece) => void

/** One connection. It runs until it is aborted or it drops, and its error says what to do. */
export type Source = (emit: Emit, signal: AbortSignal) => Promise<void>

/** With neither `host` nor `lan`, a source stays on this machine. */
export type SourceOptions = {
  readonly host?: string | undefined
  readonly lan?: boolean | undefined
  readonly port?: number | undefined
  /** For a source that does not state its own. */
  readonly sampleRate?: number | undefined
}

export const LOOPBACK = "127.0.0.1"
export const EVERY_ADDRESS = "0.0.0.0"

/** Beyond the largest caps and the fastest amplifiers. */
const MAX_CHANNELS = 512
export const MAX_RATE = 20_000
const MAX_LABEL_LENGTH = 32

export const skipped = (why: string): Piece => ({ kind: "skipped", why })

export const isChannelCount = (count: number) =>
  Number.isInteger(count) && count >= 1 && count <= MAX_CHANNELS

export const isPower = (value: unknown): value is number =>
  typeof value === "number" && Number.isFinite(value) && value >= 0

export const labelOf = (label: unknown, index: number) =>
  (typeof label === "string" && label.trim().slice(0, MAX_LABEL_LENGTH)) || `EXG Channel ${index}`

export const isSameLayout = (a: Layout | undefined, b: Layout) =>
  a?.sampleRate === b.sampleRate &&
  a.channels.length === b.channels.length &&
  a.channels.every((name, index) => name === b.channels[index])
