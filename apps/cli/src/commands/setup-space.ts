import type { Caller } from "@lull/operations"
import { changeSetting, currentSettings } from "@lull/operations"
import type { Space } from "@lull/routines"
import type { Questioner } from "../terminal/ask.ts"
import type { Offer } from "./setup-offer.ts"

async function askSpace({ choose }: Questioner, now: Space): Promise<Space> {
  const place = await choose("Where do you take breaks?", now.place, [
    { value: "quiet", word: "quiet", hint: "among others: silent moves, at the desk" },
    { value: "home", word: "home", hint: "you can make noise and move about" },
  ])
  const posture = await choose("Seated or standing?", now.posture, [
    { value: "any", word: "any" },
    { value: "seated", word: "seated" },
    { value: "standing", word: "standing" },
  ])
  const yesOrNo = [
    { value: true, word: "yes" },
    { value: false, word: "no" },
  ]
  // With any other answer, the floor is ruled out already.
  const mayUseFloor = place === "home" && posture === "any"
  const floor = mayUseFloor ? await choose("Include moves on the floor?", now.floor, yesOrNo) : now.floor
  const smallRange = await choose("Keep to a smaller range of movement?", now.smallRange, yesOrNo)
  return { place, posture, floor, smallRange }
}

async function store(caller: Caller, space: Space, before: Readonly<Record<string, unknown>>) {
  const changes = Object.entries(space).filter(([name, value]) => value !== before[name])
  const words = [
    space.place,
    space.posture === "any" ? "seated or standing" : space.posture,
    ...(space.floor ? [] : ["no floor"]),
    ...(space.smallRange ? ["smaller range"] : []),
  ]
  for (const [name, value] of changes) await changeSetting(caller, { key: `space.${name}`, value })
  return {
    data: { space },
    lines: [`Your space: ${words.join(", ")}. \`lull routines\` shows what fits it.`],
  }
}

export function space(caller: Caller): Offer {
  const now = currentSettings(caller).space
  const storing = (chosen: Space) => ({ apply: () => store(caller, chosen, now) })
  return { ...storing(now), ask: async (questioner) => storing(await askSpace(questioner, now)) }
}
