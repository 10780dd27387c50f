import { type Drawing, type Frame, GROUND_Y, line, pin, SIDE, swing } from "../drawing.ts"

const ALL_FOURS: Frame = {
  ...SIDE,
  hip: [78, 145],
  lean: 74,
  arms: [pin(126, GROUND_Y, -1, { tip: 86 }), pin(119, GROUND_Y, -1, { tip: 86 })],
  legs: [swing(10, -88, { tip: -84 }), swing(0, -90, { tip: -84 })],
}

const kneeling = (hipY: number, lean: number, reachX: number): Frame => ({
  ...SIDE,
  hip: [56, hipY],
  lean,
  curve: 12,
  nod: -30,
  arms: [pin(reachX + 3, 180, 1, { tip: 88 }), pin(reachX, 182, 1, { tip: 88 })],
  legs: [pin(50, GROUND_Y, 1, { tip: -84 }), pin(48, GROUND_Y, 1, { tip: -84 })],
})

const planking = (hipY: number, breath: number): Frame => ({
  ...SIDE,
  hip: [96, hipY],
  lean: 81 + (162 - hipY) * 1.3,
  breath,
  nod: 2,
  arms: [pin(166, GROUND_Y, -1, { tip: 88 }), pin(162, 182, -1, { tip: 88 })],
  legs: [pin(27, 171, 1, { tip: 12 }), pin(25, 171, 1, { tip: 12 })],
})

export const ON_THE_FLOOR = {
  "all-fours": {
    view: "side",
    box: [22, 66, 146],
    play: "repeat",
    beatMs: 2600,
    frames: [
      { ...ALL_FOURS, curve: -14, nod: -42 },
      { ...ALL_FOURS, curve: 22, nod: 46 },
    ],
    arrows: [line(94, 112, 94, 94), line(94, 100, 94, 114)],
  },
  "kneel-reach": {
    view: "side",
    box: [24, 76, 144],
    play: "hold",
    beatMs: 2400,
    frames: [kneeling(150, 88, 138), kneeling(161, 102, 147)],
    arrows: [line(138, 166, 158, 166)],
  },
  plank: {
    view: "side",
    box: [12, 56, 174],
    play: "repeat",
    beatMs: 2500,
    frames: [planking(160.5, 0.3), planking(162, 0)],
  },
} satisfies Record<string, Drawing>
