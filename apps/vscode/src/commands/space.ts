import { choose, type Tools, tell } from "./tools.ts"

const PLACES = [
  { label: "Among others", detail: "Silent moves that fit beside a desk.", value: "quiet" },
  { label: "At home", detail: "Room to move about, and noise is fine.", value: "home" },
]
const POSTURES = [
  { label: "Seated or standing, no floor", value: { posture: "any", floor: false } },
  { label: "Seated only", value: { posture: "seated", floor: false } },
  { label: "Standing only", value: { posture: "standing", floor: false } },
  { label: "Anything, the floor too", value: { posture: "any", floor: true } },
]
const RANGES = [
  { label: "The full range of movement", value: { smallRange: false } },
  { label: "A smaller range", value: { smallRange: true } },
]

export async function setUpSpace({ lull }: Tools): Promise<void> {
  const place = await choose("Where do you take your breaks?", PLACES)
  const posture = place && (await choose("Which moves suit you?", POSTURES))
  const range = posture && (await choose("How far do you like to move?", RANGES))
  if (!posture || !range) return
  for (const [key, value] of Object.entries({ place, ...posture, ...range }))
    await lull("config", "set", `space.${key}`, String(value))
  tell("Your breaks will now fit your space.")
}
