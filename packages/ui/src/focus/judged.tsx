import { duration, MINUTE_MS } from "@lull/core/internal"
import type { ComponentChildren } from "preact"
import { number } from "../shell/words.ts"

export const whole = (value: number | null) => (value === null ? "–" : number(Math.round(value)))
export const long = (minutes: number) => (minutes > 0 ? duration(minutes * MINUTE_MS) : "0m")

type Props = {
  readonly title: string
  readonly standing: readonly ("counted" | "estimated" | "heuristic")[]
  readonly children: ComponentChildren
}

/** A card that says how far its figures can be trusted. */
export const Judged = ({ title, standing, children }: Props) => (
  <section class="card" aria-label={title}>
    <div class="row spread">
      <h2>{title}</h2>
      <span class="tag">{standing.join(" · ")}</span>
    </div>
    {children}
  </section>
)

type TableProps = {
  readonly label: string
  readonly heads: readonly string[]
  readonly rows: readonly (readonly ComponentChildren[])[]
}

/** The first column names a row, and the others are amounts. */
export const Table = ({ label, heads, rows }: TableProps) => (
  // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
  <section class="scroll focus-table" aria-label={label} tabIndex={0}>
    <table>
      <thead>
        <tr>
          {heads.map((head, index) => (
            <th key={head} scope="col" class={index > 0 ? "amount" : undefined}>
              {head}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, ...amounts], row) => (
          <tr key={row}>
            <th scope="row">{name}</th>
            {amounts.map((amount, column) => (
              <td key={column} class="amount">
                {amount}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  </section>
)
