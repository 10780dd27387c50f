import { duration, SECOND_MS } from "@lull/core/internal"
import type { Routine } from "@lull/routines"
import type { ComponentChildren } from "preact"
import { Figure } from "../figure/figure.tsx"
import { useLull } from "../shell/context.ts"
import { secondsOf } from "./draft.ts"

const POSTURE_WORDS = { any: "sit or stand", seated: "seated", standing: "standing", mixed: "sit and stand" }

const tagsOf = ({ category, intensity, tags }: Routine) =>
  [
    category,
    tags.floor ? "on the floor" : POSTURE_WORDS[tags.posture],
    intensity !== "gentle" && intensity,
    tags.space === "room" && "needs room",
    tags.noise === "audible" && "audible",
    tags.mobility === "small" && "small range",
  ].filter((tag) => typeof tag === "string")

/** A routine's first move, still. The title beside it says the same in words. */
export const Cover = ({ routine: { steps } }: { readonly routine: Routine }) => (
  <span class="routine-cover" aria-hidden="true">
    <Figure pose={steps[0]?.pose ?? "stand"} side={steps[0]?.side} />
  </span>
)

type CardProps = { readonly routine: Routine; readonly children?: ComponentChildren }

export function Card({ routine, children }: CardProps) {
  const { go } = useLull()
  const { id, title, summary } = routine
  return (
    <li class="card routine-card">
      <Cover routine={routine} />
      <div>
        <h3>{title}</h3>
        <p class="soft small">{summary}</p>
      </div>
      <p class="row routine-tags">
        {tagsOf(routine).map((tag) => (
          <span key={tag} class="tag">
            {tag}
          </span>
        ))}
      </p>
      <div class="row routine-actions">
        <button type="button" aria-label={`Play ${title}`} onClick={() => go(`break/${id}`)}>
          Play
        </button>
        {children}
        <span class="soft small">{duration(secondsOf(routine) * SECOND_MS)}</span>
      </div>
    </li>
  )
}
