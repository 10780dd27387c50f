import { both, type Drawing, FRONT, type Frame, line, pin, SIDE, swing } from "../drawing.ts"
import { arc } from "../geometry.ts"

const CLOSE = { view: "front", isClose: true, box: [39, 16, 122] } as const

const rolled = (x: number, y: number): Frame => ({ ...FRONT, breadth: 14 + x, shoulders: [0, y] })

const fists = (tip: number, seen: number): Frame => ({
  ...FRONT,
  arms: both(swing(-32, -165, { tip, seen: [1, seen] })),
})

const breathing = (breath: number): Frame => ({
  ...FRONT,
  breath,
  breadth: 13.5 + 2 * breath,
  tall: 0.97 + 0.07 * breath,
  arms: [swing(-12, -5), pin(107, 98, 1, { tip: -85, seen: [1, 0.8] })],
})

const wrist = (tip: number): Frame => ({
  ...SIDE,
  hip: [76, 110],
  legs: [pin(81, 181, 1), pin(75, 181, 1)],
  arms: [swing(66, 142, { tip: tip + 62, seen: [1.25, 1.3] }), swing(90, 90, { tip, seen: [0.88, 0.88] })],
})

export const UPPER_BODY = {
  breathe: {
    ...CLOSE,
    box: [22, 6, 156],
    prop: "ring",
    play: "repeat",
    beatMs: 4000,
    frames: [breathing(0), breathing(1)],
  },
  "neck-tilt": {
    ...CLOSE,
    play: "hold",
    beatMs: 1800,
    frames: [FRONT, { ...FRONT, nod: -34 }],
    arrows: [arc([100, 66], 43, 185, 238)],
  },
  "neck-turn": {
    ...CLOSE,
    play: "hold",
    beatMs: 1800,
    frames: [FRONT, { ...FRONT, face: -1 }],
    arrows: [arc([100, 21], 20, 80, -62, 0.35)],
  },
  "shoulder-roll": {
    ...CLOSE,
    play: "circle",
    beatMs: 750,
    frames: [rolled(-2.5, -2), rolled(0, -6), rolled(3, -2), rolled(0, 3)],
    arrows: [arc([75, 62], 12, 100, 350), arc([125, 62], 12, -100, -350)],
  },
  shrug: {
    ...CLOSE,
    play: "repeat",
    beatMs: 1500,
    frames: [
      { ...FRONT, shoulders: [0, 2] },
      { ...FRONT, shoulders: [0, -11], breadth: 17, arms: both(swing(-5, -2)) },
    ],
    arrows: [line(69, 66, 69, 44), line(131, 66, 131, 44)],
  },
  "arm-across": {
    ...CLOSE,
    box: [45, 16, 122],
    play: "hold",
    beatMs: 1800,
    frames: [
      { ...FRONT, arms: [swing(52, 70), swing(16, -100, { tip: -115 })] },
      {
        ...FRONT,
        face: -0.3,
        shoulders: [2, 0],
        arms: [swing(80, 84), swing(10, -158, { tip: -165, seen: [1.1, 1.15] })],
      },
    ],
    arrows: [line(128, 60, 148, 60)],
  },
  "wrist-stretch": {
    ...CLOSE,
    view: "side",
    box: [44, 18, 108],
    hands: "fingers",
    play: "hold",
    beatMs: 1800,
    frames: [wrist(155), wrist(188)],
    arrows: [arc([121, 66], 26, 150, 205)],
  },
  "wrist-circles": {
    ...CLOSE,
    hands: "fists",
    play: "circle",
    beatMs: 450,
    frames: [fists(-165, 1.05), fists(-120, 1), fists(-165, 0.9), fists(-215, 1)],
    arrows: [arc([64, 61], 14, 50, 320), arc([136, 61], 14, -50, -320)],
  },
  "chest-open": {
    ...CLOSE,
    box: [18, -6, 164],
    play: "repeat",
    beatMs: 2400,
    frames: [
      { ...FRONT, breadth: 12, arms: both(swing(-40, -240, { seen: [0.6, 0.85] })) },
      { ...FRONT, breadth: 15, breath: 0.4, arms: both(swing(-90, -96)) },
    ],
    arrows: [line(68, 52, 38, 52), line(132, 52, 162, 52)],
  },
} satisfies Record<string, Drawing>
