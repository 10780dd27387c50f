import type { Verdict } from "../breaks/verdict.ts"

type Told = { readonly stretchMs: number; readonly why: Pick<Verdict, "because"> }

/** The stretch `elapsedMs` after a surface was told it. It stands still while you are away. */
export const stretchAfter = ({ stretchMs, why }: Told, elapsedMs: number) =>
  stretchMs > 0 && why.because !== "away" ? stretchMs + elapsedMs : stretchMs
