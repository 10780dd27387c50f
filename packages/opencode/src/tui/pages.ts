/** Characters that show nothing, or that steer the terminal. A model would read them all the same. */
const HIDDEN = /[\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}]/gu

const spelled = (line: string) =>
  line.replaceAll("\t", "  ").replace(HIDDEN, (each) => `\\u{${each.codePointAt(0)?.toString(16)}}`)

/** The whole of a text, in pages that each fit a dialog, which cannot scroll. */
export function pagesOf(text: string, columns: number, rows: number): string[] {
  const row = new RegExp(`.{1,${columns}}(?:\\s|$)|.{${columns}}`, "gsu")
  const lines = text
    .trimEnd()
    .split("\n")
    .flatMap((line) => spelled(line).match(row) ?? [""])
  return Array.from({ length: Math.ceil(lines.length / rows) }, (_, page) =>
    lines.slice(page * rows, (page + 1) * rows).join("\n"),
  )
}
