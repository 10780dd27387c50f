import { POSE_MOVEMENTS, type Pose, type Step } from "@lull/routines"

type FigureProps = {
  readonly pose: Pose
  readonly side?: Step["side"] | undefined
  readonly motion?: { readonly atMs: number; readonly fullness: number | undefined } | undefined
  readonly isPlain?: boolean
}

export const Figure = ({ pose }: FigureProps) => (
  <svg class="pose" viewBox="0 0 200 200" role="img" aria-label={POSE_MOVEMENTS[pose]} />
)
