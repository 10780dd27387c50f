import { sumBy } from "../report/group.ts"

export const SLEEPINESS_QUESTION = "How sleepy have you been in the last 5 minutes?"

/** The steps of the Karolinska Sleepiness Scale, 1 to 9, in lull's own words. */
export const SLEEPINESS_LABELS = [
  "Fully sharp",
  "Very awake",
  "Awake",
  "Fairly awake",
  "In between",
  "A little drowsy",
  "Drowsy, but staying up easily",
  "Drowsy, and staying up takes some work",
  "Fighting sleep",
] as const

export const isSleepy = (rating: number) => rating >= 7

const lowToHigh = { low: "Very low", high: "Very high" }

/** The six scales of the NASA-TLX. On each, 100 is the heavy end, so none is reversed. */
export const WORKLOAD_SCALES = [
  { name: "mental", label: "Mental demand", question: "How much thinking did it take?", ...lowToHigh },
  { name: "physical", label: "Physical demand", question: "How much did it ask of your body?", ...lowToHigh },
  { name: "temporal", label: "Time pressure", question: "How rushed were you?", ...lowToHigh },
  { name: "performance", label: "Performance", question: "How did it go?", low: "Perfect", high: "Failure" },
  { name: "effort", label: "Effort", question: "How hard did you have to work?", ...lowToHigh },
  { name: "frustration", label: "Frustration", question: "How annoyed or stressed were you?", ...lowToHigh },
] as const
export const WORKLOAD_STEP = 5

export type Workload = { readonly [Name in (typeof WORKLOAD_SCALES)[number]["name"]]: number }

/** Raw TLX: the plain mean. */
export const workloadScore = (workload: Workload) =>
  sumBy(WORKLOAD_SCALES, ({ name }) => workload[name]) / WORKLOAD_SCALES.length
