export type Point = readonly [x: number, y: number]

export const radians = (degrees: number) => (degrees * Math.PI) / 180
export const degrees = (inRadians: number) => (inRadians * 180) / Math.PI

/** Angles are in degrees, as for a hanging limb: 0 is down, 90 right, 180 up and -90 left. */
export const toward = ([x, y]: Point, angle: number, length: number): Point => [
  x + Math.sin(radians(angle)) * length,
  y + Math.cos(radians(angle)) * length,
]

export const angleOf = (from: Point, to: Point) => degrees(Math.atan2(to[0] - from[0], to[1] - from[1]))
export const distance = (from: Point, to: Point) => Math.hypot(to[0] - from[0], to[1] - from[1])

const ARC_POINTS = 24

/** A part of a circle or, with `flatness` under 1, of one seen from the side. */
export const arc = (centre: Point, radius: number, from: number, to: number, flatness = 1): Point[] =>
  Array.from({ length: ARC_POINTS + 1 }, (_, index) => {
    const [x, y] = toward([0, 0], from + ((to - from) * index) / ARC_POINTS, radius)
    return [centre[0] + x, centre[1] + y * flatness]
  })

export const textOf = ([x, y]: Point) => `${x.toFixed(2)} ${y.toFixed(2)}`
export const pathOf = (...points: readonly Point[]) => `M${points.map(textOf).join("L")}`
