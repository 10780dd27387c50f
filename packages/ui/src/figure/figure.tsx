import "./figure.css"
import { POSE_MOVEMENTS, type Pose, type Step } from "@lull/routines"
import { Body } from "./body.tsx"
import { type Drawing, FLOOR_Y, WHOLE } from "./drawing.ts"
import { DRAWINGS } from "./drawings/index.ts"
import { angleOf, type Point, pathOf, toward } from "./geometry.ts"
import { skeletonOf } from "./skeleton.ts"
import { weightsAt, weightsToward } from "./timing.ts"

const CHAIRS = {
  side: `M60 104L64 153H106M68 153L64 ${FLOOR_Y}M100 153L103 ${FLOOR_Y}`,
  front: `M77 143V106q0-7 7-7h32q7 0 7 7V143M72 143H128M76 143V${FLOOR_Y}M124 143V${FLOOR_Y}`,
}
const RING = { y: 78, empty: 44, full: 66 }

function Scene({ drawing, breath }: { readonly drawing: Drawing; readonly breath: number }) {
  const { prop, view, isClose, box: [x, , size] = WHOLE } = drawing
  return (
    <>
      {!isClose && <path class="pose-floor" d={`M${x + 8} ${FLOOR_Y + 1}h${size - 16}`} />}
      {prop === "chair" && <path class="pose-prop" d={CHAIRS[view]} />}
      {prop === "wall" && <rect class="pose-wall" x={153} y={20} width={12} height={FLOOR_Y - 20} rx={2} />}
      {prop === "ring" && (
        <>
          <circle class="pose-ring-track" cx={100} cy={RING.y} r={RING.full} />
          <circle class="pose-ring" cx={100} cy={RING.y} r={RING.empty + (RING.full - RING.empty) * breath} />
        </>
      )}
    </>
  )
}

function Arrow({ points }: { readonly points: readonly Point[] }) {
  const [before, point] = points.slice(-2)
  if (!before || !point) return null
  const back = angleOf(point, before)
  const head = pathOf(toward(point, back - 38, 5), point, toward(point, back + 38, 5))
  return <path class="pose-arrow" d={pathOf(...points) + head} />
}

type FigureProps = {
  readonly pose: Pose
  readonly side?: Step["side"] | undefined
  /** How far into the step it is, or how full the lungs are. Without it, the most telling frame stands still. */
  readonly motion?: { readonly atMs: number; readonly fullness?: number | undefined } | undefined
  /** Leaves out the arrows, where the figure is no instruction. */
  readonly isPlain?: boolean
}

function weightsFor(drawing: Drawing, motion: FigureProps["motion"]) {
  if (!motion) return weightsToward(drawing, 1)
  const isPaced = drawing.prop === "ring" && motion.fullness !== undefined
  return isPaced ? weightsToward(drawing, motion.fullness) : weightsAt(drawing, motion.atMs)
}

export function Figure({ pose, side, motion, isPlain }: FigureProps) {
  const drawing = DRAWINGS[pose]
  const skeleton = skeletonOf(drawing, weightsFor(drawing, motion))
  const [x, y, size] = drawing.box ?? WHOLE
  const isMirrored = side === "right"
  const swapped = (word: string) => (isMirrored === (word === "left") ? "right" : "left")
  return (
    <svg
      class={drawing.isClose ? "pose close" : "pose"}
      viewBox={`${x} ${y} ${size} ${size}`}
      role="img"
      aria-label={POSE_MOVEMENTS[pose].replace(/\b(left|right)\b/g, swapped)}
    >
      <g transform={isMirrored ? `matrix(-1 0 0 1 ${2 * x + size} 0)` : undefined}>
        <Scene drawing={drawing} breath={skeleton.breath} />
        <Body skeleton={skeleton} drawing={drawing} />
        {!isPlain && drawing.arrows?.map((points, index) => <Arrow key={index} points={points} />)}
      </g>
    </svg>
  )
}
