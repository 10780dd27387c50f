import { both, type Drawing, FRONT, type Frame, GROUND_Y, line, pin, SIDE, swing } from "../drawing.ts"

/** The same moment of a stride, on the other foot. */
const otherFoot = ({ arms, legs, ...frame }: Frame): Frame => ({
  ...frame,
  arms: [arms[1], arms[0]],
  legs: [legs[1], legs[0]],
})

const KNEE_UP: Frame = {
  ...SIDE,
  hip: [94, 104],
  lean: -2,
  arms: [swing(45, 145), swing(-58, 25)],
  legs: [swing(-2, -5, { tip: 40 }), swing(98, -5, { tip: 60 })],
}

const STEP: Frame = {
  ...SIDE,
  arms: [swing(28, 48), swing(-30, -12)],
  legs: [pin(99, GROUND_Y, 1), pin(108, 166, 1, { tip: 70 })],
}

const BETWEEN_STEPS: Frame = {
  ...SIDE,
  arms: [swing(0, 18), swing(0, 18)],
  legs: [pin(99, GROUND_Y, 1), pin(99, GROUND_Y, 1)],
}

const onFeet = (y: number, x: number, tip: number): Frame => ({
  ...SIDE,
  hip: [x + 4, y - 71],
  legs: [pin(x + 13, y, 1, { tip }), pin(x, y, 1, { tip })],
})

const AT_THE_WALL: Pick<Frame, "arms" | "legs"> = {
  arms: [pin(149, 72, -1, { tip: 178 }), pin(149, 77, -1, { tip: 178 })],
  legs: [pin(66, GROUND_Y, 1), pin(62, GROUND_Y, 1)],
}

export const WORKOUTS = {
  "jumping-jack": {
    view: "front",
    play: "repeat",
    beatMs: 480,
    frames: [
      { ...FRONT, arms: both(swing(-10, -6)), legs: both(swing(-1, 0)) },
      { ...FRONT, hip: [100, 108], arms: both(swing(-135, -155)), legs: both(swing(-27, -25, { tip: -55 })) },
    ],
    arrows: [line(44, 84, 42, 52), line(156, 84, 158, 52)],
  },
  "high-knees": {
    view: "side",
    play: "repeat",
    beatMs: 380,
    frames: [otherFoot(KNEE_UP), KNEE_UP],
    arrows: [line(150, 126, 150, 98)],
  },
  march: {
    view: "side",
    play: "repeat",
    beatMs: 380,
    frames: [BETWEEN_STEPS, STEP, BETWEEN_STEPS, otherFoot(STEP)],
  },
  squat: {
    view: "side",
    play: "repeat",
    beatMs: 1400,
    frames: [
      SIDE,
      { ...SIDE, hip: [78, 146], lean: 30, curve: -3, nod: -22, arms: [swing(95, 95), swing(87, 87)] },
    ],
    arrows: [line(54, 116, 54, 146)],
  },
  "calf-raise": {
    view: "side",
    play: "repeat",
    beatMs: 1200,
    frames: [onFeet(GROUND_Y, 96, 84), onFeet(172.5, 99, 36)],
    arrows: [line(84, 182, 84, 160), line(132, 52, 132, 28)],
  },
  "wall-push-up": {
    view: "side",
    prop: "wall",
    play: "repeat",
    beatMs: 1400,
    frames: [
      { ...SIDE, ...AT_THE_WALL, hip: [86, 114], lean: 20, nod: -6 },
      { ...SIDE, ...AT_THE_WALL, hip: [98, 119.5], lean: 31, nod: -12 },
    ],
    arrows: [line(66, 76, 90, 76), line(80, 76, 62, 76)],
  },
} satisfies Record<string, Drawing>
