import type { Bands } from "@lull/core/internal"

/** What a file or a live source says of its channels. */
export type Layout = {
  readonly sampleRate: number
  readonly channels: readonly string[]
  /** The amplifier's limits in µV, where they are known. */
  readonly range?: readonly [low: number, high: number] | undefined
}

/** Every file and every live source is a run of these. The first is a layout. */
export type Piece =
  | { readonly kind: "layout"; readonly layout: Layout }
  /** Microvolts: an array for each channel, all of one length. */
  | { readonly kind: "samples"; readonly data: readonly Float64Array[] }
  /** Powers that the source worked out itself, with its own word on each channel's contact. */
  | {
      readonly kind: "bands"
      readonly seconds: number
      readonly bands: readonly (Bands | null)[]
      readonly hasContact: readonly boolean[]
    }
  /** Time went by with no samples. No epoch spans it. */
  | { readonly kind: "gap"; readonly seconds: number }
  /** Input that was passed over, to be counted. */
  | { readonly kind: "skipped"; readonly why: string }
