import { type Drawing, GROUND_Y } from "./drawing.ts"
import { angleOf, type Point, pathOf, radians, textOf, toward } from "./geometry.ts"
import { HEAD_RADIUS, type Joints, type Skeleton } from "./skeleton.ts"

/** Half the depth of the trunk, inside its thick outline. */
const DEPTH = 4
const EYE_ANGLES = [-22, 22]

function Trunk({ skeleton, view }: { readonly skeleton: Skeleton; readonly view: Drawing["view"] }) {
  const { hip, neck, lean, curve, breadth, breath, shoulders } = skeleton
  const across = (point: Point, by: number) => toward(point, 90 - lean, by)
  const middle = across([(hip[0] + neck[0]) / 2, (hip[1] + neck[1]) / 2], -curve)
  const top: Point = [neck[0] + shoulders[0], neck[1] + shoulders[1]]
  const [chest, seat] = [Math.max(DEPTH, breadth - 1), view === "front" ? 6.5 : DEPTH]
  const waist = seat + breath * 11
  const edge = (sign: number) =>
    [across(top, sign * chest), across(middle, sign * waist), across(hip, sign * seat)].map(textOf)
  const [[leftTop, leftMiddle, leftHip], [rightTop, rightMiddle, rightHip]] = [edge(-1), edge(1)]
  const outline = `M${leftTop}Q${leftMiddle} ${leftHip}L${rightHip}Q${rightMiddle} ${rightTop}L${textOf(neck)}Z`
  return <path class="pose-trunk" d={outline} />
}

/** The features go round the head as it turns, and the nose shows once it passes the edge. */
function Head({ skeleton: { head, tilt, face } }: { readonly skeleton: Skeleton }) {
  const turn = face * 72
  const xAt = (angle: number, radius: number) => Math.sin(radians(turn + angle)) * radius
  const eyes = EYE_ANGLES.filter((angle) => Math.abs(turn + angle) < 75)
  const mouth = [xAt(-20, 9.5), xAt(0, 9.5), xAt(20, 9.5)]
  const isProfile = eyes.length < EYE_ANGLES.length
  return (
    <g transform={`translate(${textOf(head)}) rotate(${tilt.toFixed(2)})`}>
      <circle class="pose-skin" r={HEAD_RADIUS} />
      <circle class="pose-skin" cx={xAt(0, HEAD_RADIUS)} cy={1.5} r={2.6} />
      {eyes.map((angle) => (
        <circle key={angle} class="pose-eye" cx={xAt(angle, 9.5)} cy={-2} r={1.5} />
      ))}
      {!isProfile && <path class="pose-mouth" d={`M${mouth[0]} 4.5Q${mouth[1]} 6.8 ${mouth[2]} 4.5`} />}
    </g>
  )
}

type LimbProps = {
  readonly joints: Joints
  readonly kind: "arm" | "leg"
  readonly isFar?: boolean
  readonly hands?: Drawing["hands"]
}

function Limb({ joints: { root, middle, end, tip }, kind, isFar, hands }: LimbProps) {
  const angle = angleOf(end, tip)
  const heel = kind === "leg" ? toward(end, angle, -2.5) : end
  const isOnToes = kind === "leg" && angle > 0 && angle < 65 && tip[1] > GROUND_Y
  return (
    <g class={`pose-limb ${kind} ${isFar ? "far" : ""}`}>
      <path class="pose-gap" d={pathOf(toward(root, angleOf(root, middle), 16), middle, end, tip)} />
      <path class="pose-upper" d={pathOf(root, middle)} />
      <path class="pose-lower" d={pathOf(middle, end)} />
      <path class="pose-tip" d={pathOf(heel, tip)} />
      {isOnToes && <path class="pose-digits" d={pathOf(tip, toward(tip, 82, 6))} />}
      {hands === "fingers" && <path class="pose-digits" d={pathOf(tip, toward(tip, angle + 8, 8))} />}
      {hands === "fists" && <path class="pose-fist" d={pathOf(toward(tip, angle, -2), tip)} />}
    </g>
  )
}

/** Drawn from back to front. */
export function Body({ skeleton, drawing }: { readonly skeleton: Skeleton; readonly drawing: Drawing }) {
  const { arms, legs, neck, head } = skeleton
  const { view, hands, prop } = drawing
  const isSide = view === "side"
  const firstArm = <Limb kind="arm" joints={arms[0]} hands={isSide ? undefined : hands} isFar={isSide} />
  const firstLeg = <Limb kind="leg" joints={legs[0]} isFar={isSide} />
  const secondLeg = <Limb kind="leg" joints={legs[1]} />
  const hasLap = prop === "chair" && !isSide
  return (
    <>
      {isSide && firstArm}
      {!hasLap && firstLeg}
      {!hasLap && secondLeg}
      <path class="pose-neck" d={pathOf(neck, head)} />
      <Trunk skeleton={skeleton} view={view} />
      {hasLap && <path class="pose-lap" d={pathOf(legs[0].root, legs[1].root)} />}
      {hasLap && secondLeg}
      {hasLap && firstLeg}
      <Head skeleton={skeleton} />
      {!isSide && firstArm}
      <Limb kind="arm" joints={arms[1]} hands={hands} />
    </>
  )
}
