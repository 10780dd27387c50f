import { DAY_MS } from "@lull/core/internal"
import type { Diagnosis, Finding } from "@lull/operations"
import { indent, padEnd, wrap } from "../terminal/layout.ts"
import { columns } from "../terminal/output.ts"
import { cyan, dim, green, plain, red, yellow } from "../terminal/style.ts"
import { printable } from "../terminal/text.ts"
import { count, duration } from "../terminal/words.ts"

const STYLES = { ok: green, warn: yellow, fail: red, off: dim }
const STATE_WIDTH = "warn  ".length
/** With less room than this beside the links, each detail goes under its link. */
const NARROWEST_DETAIL = 30

const ago = (ms: number) =>
  ms < 2 * DAY_MS ? duration(Math.max(0, ms)) : count(Math.floor(ms / DAY_MS), "day")

function detailLines(
  { state, detail, lastWorkedAt, mend, skipped = [] }: Finding,
  now: number,
  width: number,
): string[] {
  const when = lastWorkedAt === null ? "" : ` (last worked ${ago(now - lastWorkedAt)} ago)`
  return [
    ...wrap(printable(detail) + when, width).map(state === "off" ? dim : plain),
    // Unwrapped, so that a terminal can make a link of the place.
    ...skipped.map(({ file, line, cause }) => printable(`${file}:${line}: ${cause}`)),
    ...(mend === null ? [] : wrap(`→ ${printable(mend)}`, width).map(cyan)),
  ]
}

function verdict(checks: readonly Finding[]): string {
  const total = (wanted: Finding["state"]) => checks.filter(({ state }) => state === wanted).length
  const warnings = count(total("warn"), "warning")
  if (total("fail") > 0)
    return red(`${count(total("fail"), "link is", "links are")} broken, with ${warnings}.`)
  return total("warn") > 0 ? `Nothing is broken, with ${warnings}.` : "Nothing is broken."
}

export function doctorScreen({ now, checks }: Diagnosis): string[] {
  const headWidth = STATE_WIDTH + Math.max(...checks.map(({ link }) => link.length)) + 2
  const isStacked = columns() - headWidth < NARROWEST_DETAIL
  const margin = isStacked ? STATE_WIDTH : headWidth
  const rows = checks.flatMap((check) => {
    const head = padEnd(STYLES[check.state](check.state), STATE_WIDTH) + printable(check.link)
    const details = detailLines(check, now, columns() - margin)
    const first = isStacked ? head : padEnd(head, margin) + details.shift()
    return [first, ...indent(details, " ".repeat(margin))]
  })
  return [...rows, "", verdict(checks)]
}
