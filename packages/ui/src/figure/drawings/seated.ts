import { both, type Drawing, FRONT, type Frame, GROUND_Y, pin, SIDE, swing } from "../drawing.ts"
import { arc } from "../geometry.ts"

const FROM_FRONT = { view: "front", prop: "chair", box: [26, 46, 148] } as const
const FROM_SIDE = { view: "side", prop: "chair", box: [26, 50, 144] } as const

const PLANTED = swing(-34, 0, { seen: [0.48, 0.94] })
const FACING: Frame = { ...FRONT, hip: [100, 134], legs: both(PLANTED) }

const PROFILE: Frame = {
  ...SIDE,
  hip: [78, 143],
  arms: [pin(108, 136, -1, { tip: 75 }), pin(104, 137, -1, { tip: 75 })],
  legs: [pin(120, GROUND_Y, 1), pin(113, GROUND_Y, 1)],
}

const CROSSED: Frame = {
  ...FACING,
  arms: [pin(67, 135, -1, { seen: [0.95, 0.9] }), pin(112, 133, 1, { tip: -30, seen: [0.9, 0.75] })],
  legs: [swing(-58, 96, { tip: 135, seen: [0.95, 1.55] }), swing(24, 0, { seen: [0.62, 0.8] })],
}

const lifted = (lower: number, tip: number): Frame => ({
  ...PROFILE,
  arms: [pin(84, 146, -1), pin(80, 146, -1)],
  legs: [pin(116, GROUND_Y, 1), swing(87, lower, { tip })],
})

export const SEATED = {
  "seated-twist": {
    ...FROM_FRONT,
    play: "hold",
    beatMs: 2000,
    frames: [
      { ...FACING, arms: [pin(82, 136, -1), pin(117, 136, 1)] },
      { ...FACING, face: -1, breadth: 9, lean: -3, arms: [pin(73, 135, -1), pin(88, 139, 1)] },
    ],
    arrows: [arc([100, 98], 42, 120, -62, 0.3)],
  },
  "seated-arch": {
    ...FROM_SIDE,
    play: "repeat",
    beatMs: 2600,
    frames: [
      { ...PROFILE, lean: 4, curve: -13, nod: -26 },
      { ...PROFILE, lean: 20, curve: 19, tall: 0.92, nod: 42 },
    ],
    arrows: [arc([92, 108], 42, 150, 100), arc([92, 108], 42, 110, 160)],
  },
  "ankle-on-knee": {
    ...FROM_FRONT,
    play: "hold",
    beatMs: 2000,
    frames: [CROSSED, { ...CROSSED, tall: 0.84, breadth: 15 }],
  },
  "seated-leg-lift": {
    ...FROM_SIDE,
    box: [34, 50, 144],
    play: "repeat",
    beatMs: 1600,
    frames: [lifted(-4, 84), lifted(89, 165)],
    arrows: [arc([114, 145], 46, 42, 76)],
  },
} satisfies Record<string, Drawing>
