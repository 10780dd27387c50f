import { setTimeout as sleep } from "node:timers/promises"
import type { NamedSession } from "@lull/operations"
import { endsBefore, nextStep, type Script, startPlayer, togglePause, viewPlayer } from "@lull/routines"
import { breakScreen, callText, type Frame, openingLines, stepLine } from "../screens/break.ts"
import { type Draw, onLiveScreen } from "../terminal/live.ts"
import { columns, print } from "../terminal/output.ts"
import { type Agents, callOf } from "./agents.ts"
import { type Control, withKeys } from "./controls.ts"

/** Often enough that the seconds tick evenly. A frame that is like the last is not drawn. */
const FRAME_MS = 100
const USUAL_ROWS = 24
const BELL = "\x07"

type Show = (frame: Frame, newCalls: readonly NamedSession[]) => void

function onScreen(draw: Draw, hasBell: boolean): Show {
  let last = ""
  return (frame, newCalls) => {
    const size = { columns: columns(), rows: process.stdout.rows || USUAL_ROWS }
    const lines = breakScreen(frame, size)
    const picture = JSON.stringify([size, lines])
    if (picture !== last) draw(lines)
    last = picture
    if (hasBell && !frame.agents.isHeld && newCalls.length > 0) process.stdout.write(BELL)
  }
}

function lineByLine(script: Script): Show {
  let shownIndex = -1
  print(openingLines(script))
  return ({ view }, newCalls) => {
    if (view.index !== shownIndex) print(stepLine(view.step))
    shownIndex = view.index
    for (const session of newCalls) print(callText(session))
  }
}

type Stage = {
  readonly controls: Control[]
  readonly agents: () => Agents
  readonly hasBell: boolean
}

async function playOn(show: Show, script: Script, { controls, agents }: Stage): Promise<Frame> {
  let player = startPlayer(script, performance.now())
  let heard: readonly string[] = []
  let index = 0
  let control: Control | undefined
  while (true) {
    const nowMs = performance.now()
    if (control === "pause") player = togglePause(player, nowMs)
    if (control === "next") player = nextStep(player, nowMs)
    const frame: Frame = { script, view: viewPlayer(player, nowMs), agents: agents() }
    if (control === "leave" || frame.view.state === "done") return frame
    const isNewStep = frame.view.index !== index
    index = frame.view.index
    if (isNewStep && endsBefore(script, index, frame.agents.isWaitOver))
      return { ...frame, view: { ...frame.view, state: "done" as const } }
    const { calling } = frame.agents
    show(
      frame,
      calling.filter((session) => !heard.includes(callOf(session))),
    )
    heard = calling.map(callOf)
    control = controls.shift()
    if (!control) await sleep(FRAME_MS)
  }
}

/** Plays until the end or until the user leaves, gives the terminal back, and gives the last frame. */
export const play = (script: Script, stage: Stage) =>
  process.stdout.isTTY && process.env.TERM !== "dumb"
    ? onLiveScreen((draw) =>
        withKeys(stage.controls, () => playOn(onScreen(draw, stage.hasBell), script, stage)),
      )
    : playOn(lineByLine(script), script, stage)
