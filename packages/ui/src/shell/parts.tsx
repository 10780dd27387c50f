import type { ComponentChildren } from "preact"
import "./parts.css"

export const Heading = ({
  title,
  children,
}: {
  readonly title: string
  readonly children?: ComponentChildren
}) => (
  <div class="row spread">
    <h1 tabIndex={-1}>{title}</h1>
    {children}
  </div>
)

export const Card = ({
  title,
  children,
}: {
  readonly title: string
  readonly children: ComponentChildren
}) => (
  <section class="card" aria-label={title}>
    <h2>{title}</h2>
    {children}
  </section>
)

export type Tile = {
  readonly label: string
  readonly value: string
  readonly note?: string
  readonly kind?: string
}

export const Tiles = ({
  tiles,
  isSmall,
}: {
  readonly tiles: readonly Tile[]
  readonly isSmall?: boolean
}) => (
  <dl class={isSmall ? "tiles tiles-small" : "tiles"}>
    {tiles.map(({ label, value, note, kind }) => (
      <div key={label}>
        <dt class="soft small">
          {kind && <span class={`swatch ${kind}`} />}
          {label}
        </dt>
        <dd class="figure">{value}</dd>
        {note && <dd class="soft small">{note}</dd>}
      </div>
    ))}
  </dl>
)

/** A bar that only repeats a figure beside it, and so is hidden from screen readers. */
export const Meter = ({ share, kind }: { readonly share: number; readonly kind: string }) => (
  <div class="meter" aria-hidden="true">
    <div class={kind} style={{ width: `${Math.min(1, share) * 100}%` }} />
  </div>
)

export type Bar = { readonly label: string; readonly amount: number; readonly text: string }

export function Bars({ bars, kind }: { readonly bars: readonly Bar[]; readonly kind: string }) {
  const most = Math.max(1, ...bars.map(({ amount }) => amount))
  return (
    <ul class="bars">
      {bars.map(({ label, amount, text }, index) => (
        <li key={index}>
          <span>{label}</span>
          <Meter share={amount / most} kind={kind} />
          <span class="soft">{text}</span>
        </li>
      ))}
    </ul>
  )
}

export const Legend = ({ items }: { readonly items: Readonly<Record<string, string>> }) => (
  <ul class="row legend soft small">
    {Object.entries(items).map(([kind, label]) => (
      <li key={kind}>
        <span class={`swatch ${kind}`} />
        {label}
      </li>
    ))}
  </ul>
)
