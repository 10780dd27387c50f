import { both, type Drawing, FRONT, type Frame, GROUND_Y, line, pin, SIDE, swing } from "../drawing.ts"
import { arc } from "../geometry.ts"

const APART = both(pin(81, GROUND_Y, -1))

const hipsAt = (x: number, y: number): Frame => ({
  ...FRONT,
  hip: [100 + x, y],
  lean: -1.3 * x,
  nod: x,
  arms: [
    pin(84 + x, y - 8, -1, { tip: 60, seen: [0.9, 0.9] }),
    pin(116 + x, y - 8, 1, { tip: -60, seen: [0.9, 0.9] }),
  ],
  legs: APART,
})

const lunging = (x: number, y: number): Frame => ({
  ...SIDE,
  hip: [x, y],
  arms: [pin(x + 4, y - 7, -1), pin(x + 1, y - 7, -1)],
  legs: [pin(139, GROUND_Y, 1), pin(51, 173, 1, { tip: 42 })],
})

const FEET_BACK = [pin(89, GROUND_Y, 1), pin(83, GROUND_Y, 1)] as const

export const STANDING = {
  stand: {
    view: "front",
    play: "repeat",
    beatMs: 2500,
    frames: [FRONT, { ...FRONT, breath: 0.25, shoulders: [0, -1.5], arms: both(swing(-15, -8)) }],
  },
  "reach-up": {
    view: "front",
    play: "repeat",
    beatMs: 2200,
    frames: [FRONT, { ...FRONT, shoulders: [0, -2], arms: both(swing(-160, -175)) }],
    arrows: [line(62, 48, 62, 16), line(138, 48, 138, 16)],
  },
  "hip-circles": {
    view: "front",
    play: "circle",
    beatMs: 750,
    frames: [hipsAt(0, 112), hipsAt(11, 112), hipsAt(0, 111), hipsAt(-11, 112)],
    arrows: [arc([100, 119], 42, -130, 60, 0.28)],
  },
  lunge: { view: "side", play: "hold", beatMs: 2000, frames: [lunging(96, 121), lunging(107, 133)] },
  "side-bend": {
    view: "front",
    play: "hold",
    beatMs: 2200,
    frames: [
      { ...FRONT, hip: [100, 111], legs: APART, arms: [swing(-14, -8), swing(150, 175)] },
      {
        ...FRONT,
        hip: [105, 112],
        lean: -27,
        curve: -7,
        nod: -12,
        legs: APART,
        arms: [swing(-8, 14), swing(188, 245)],
      },
    ],
    arrows: [arc([92, 76], 62, 170, 222)],
  },
  "forward-bend": {
    view: "side",
    play: "hold",
    beatMs: 2600,
    frames: [
      { ...SIDE, hip: [85, 110], legs: FEET_BACK },
      {
        ...SIDE,
        hip: [76, 113],
        lean: 104,
        curve: 10,
        nod: 26,
        arms: [swing(8, 4), swing(-3, 0)],
        legs: FEET_BACK,
      },
    ],
    arrows: [arc([96, 122], 62, 155, 105)],
  },
} satisfies Record<string, Drawing>
