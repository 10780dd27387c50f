/** A reading of both clocks. The wall clock can step back, and the steady one may stand still in sleep. */
export type Moment = { readonly wall: number; readonly steady: number }
export type Countdown = Moment & { readonly leftMs: number }

export const moment = (): Moment => ({ wall: Date.now(), steady: performance.now() })

/** Whichever clock has moved further is believed. */
export function counted({ leftMs, wall, steady }: Countdown, now: Moment): Countdown {
  const passedMs = Math.max(0, now.wall - wall, now.steady - steady)
  return { ...now, leftMs: Math.max(0, leftMs - passedMs) }
}
