/** A length of time in epoch milliseconds: `from` is in it, `to` is not. */
export type Span = { readonly from: number; readonly to: number }

export const lengthOf = (span: Span) => span.to - span.from

export const totalMs = (spans: readonly Span[]) => spans.reduce((sum, span) => sum + lengthOf(span), 0)

export const overlaps = (a: Span, b: Span) => a.from < b.to && b.from < a.to

/** The parts of `spans` inside `window`, with their other fields. */
export const clip = <S extends Span>(spans: readonly S[], window: Span): S[] =>
  spans
    .filter((span) => overlaps(span, window))
    .map((span) =>
      span.from >= window.from && span.to <= window.to
        ? span
        : { ...span, from: Math.max(span.from, window.from), to: Math.min(span.to, window.to) },
    )

export const totalMsSince = (spans: readonly Span[], from: number) =>
  totalMs(clip(spans, { from, to: Infinity }))

/** The same time as sorted spans that neither overlap nor touch. */
export function union(spans: readonly Span[]): Span[] {
  const merged: { from: number; to: number }[] = []
  for (const { from, to } of spans.filter((span) => span.to > span.from).sort((a, b) => a.from - b.from)) {
    const last = merged.at(-1)
    if (last && from <= last.to) last.to = Math.max(last.to, to)
    else merged.push({ from, to })
  }
  return merged
}

/** The time in `spans` and not in `holes`. */
export function subtract(spans: readonly Span[], holes: readonly Span[]): Span[] {
  const cuts = union(holes)
  const left: Span[] = []
  let next = 0
  for (const span of union(spans)) {
    let from = span.from
    for (let cut = cuts[next]; cut && cut.from < span.to; cut = cuts[++next]) {
      if (cut.from > from) left.push({ from, to: cut.from })
      from = Math.max(from, cut.to)
      if (cut.to > span.to) break
    }
    if (from < span.to) left.push({ from, to: span.to })
  }
  return left
}

/** The time that is in both. */
export function intersect(some: readonly Span[], others: readonly Span[]): Span[] {
  const [left, right] = [union(some), union(others)]
  const shared: Span[] = []
  for (let l = 0, r = 0, a = left[0], b = right[0]; a && b; a = left[l], b = right[r]) {
    if (overlaps(a, b)) shared.push({ from: Math.max(a.from, b.from), to: Math.min(a.to, b.to) })
    if (a.to < b.to) l++
    else r++
  }
  return shared
}
