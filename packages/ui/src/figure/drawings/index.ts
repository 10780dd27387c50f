import type { Pose } from "@lull/routines"
import type { Drawing } from "../drawing.ts"
import { ON_THE_FLOOR } from "./floor.ts"
import { SEATED } from "./seated.ts"
import { STANDING } from "./standing.ts"
import { UPPER_BODY } from "./upper-body.ts"
import { WORKOUTS } from "./workouts.ts"

/** Where a pose has sides, this is the left one. */
export const DRAWINGS: Readonly<Record<Pose, Drawing>> = {
  ...UPPER_BODY,
  ...SEATED,
  ...STANDING,
  ...WORKOUTS,
  ...ON_THE_FLOOR,
}
