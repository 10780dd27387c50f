import * as Schema from "effect/Schema"
import { DEFERRALS, QUESTIONS } from "../events/vocabulary.ts"
import { amount, event, optional, text } from "./event-parts.ts"

const trigger = optional(text("What brought the question, if lull asked it."))
const scale = (name: string) => amount(`${name}, 0 to 100.`)

/** What you say of yourself, to check lull's figures against. */
export const CHECK_EVENTS = [
  event("sleepiness.rated", "You answered the sleepiness scale (KSS).", {
    rating: amount("1, fully sharp, to 9, fighting sleep."),
    trigger,
  }),
  event("workload.rated", "You answered the raw NASA-TLX.", {
    mental: scale("Mental demand"),
    physical: scale("Physical demand"),
    temporal: scale("Time pressure"),
    performance: scale("Performance, from perfect to failure"),
    effort: scale("Effort"),
    frustration: scale("Frustration"),
    trigger,
  }),
  event("reactions.tested", "You took the reaction test (PVT-B). Single responses are not kept.", {
    responses: amount("Valid responses."),
    lapses: amount("Those of 355 ms or more."),
    falseStarts: amount("Responses with no stimulus, or under 100 ms."),
    speed: amount("The mean of 1000 / reaction time in ms."),
    medianMs: amount("The median reaction time."),
    fastestMs: amount("The mean of the fastest tenth."),
    slowestSpeed: amount("The mean speed of the slowest tenth."),
  }),
  event("question.deferred", "You put a question off.", {
    question: Schema.Literal(...QUESTIONS),
    by: Schema.Literal(...DEFERRALS),
  }),
] as const
