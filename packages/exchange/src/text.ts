export type Cell = string | number | bigint | null
export type Rows = { readonly columns: readonly string[]; readonly rows: Iterable<readonly Cell[]> }

/** What a spreadsheet would run. One that splits at semicolons or tabs begins a cell after those too. */
const FORMULA = /(^|[;\t\r\n])(?=[\s"]{0,64}[=+\-@＝＋－＠])/g

function csvCell(cell: Cell): string {
  if (typeof cell !== "string") return String(cell ?? "")
  const inert = cell.replace(FORMULA, "$1'").replace(/^(?=\s)/, "'")
  return /[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert
}

const csvLine = (cells: readonly Cell[]) => `${cells.map(csvCell).join(",")}\r\n`

export function* csvText({ columns, rows }: Rows): Generator<string> {
  yield csvLine(columns)
  for (const row of rows) yield csvLine(row)
}

/** A JSON array with an item on each line. */
export function* jsonArray<Item>(
  items: Iterable<Item>,
  textOf: (item: Item) => string = JSON.stringify,
): Generator<string> {
  let before = "[\n"
  for (const item of items) {
    yield before + textOf(item)
    before = ",\n"
  }
  yield before === ",\n" ? "\n]" : "[]"
}

function distinct(names: readonly string[]): string[] {
  const taken = new Set<string>()
  for (const name of names) {
    let free = name
    for (let count = 2; taken.has(free); count++) free = `${name}:${count}`
    taken.add(free)
  }
  return [...taken]
}

const jsonCell = (cell: Cell) => (typeof cell === "bigint" ? String(cell) : JSON.stringify(cell))

export function* jsonText({ columns, rows }: Rows): Generator<string> {
  const keys = distinct(columns).map((name) => JSON.stringify(name))
  yield* jsonArray(rows, (row) => `{${row.map((cell, at) => `${keys[at]}:${jsonCell(cell)}`).join(",")}}`)
  yield "\n"
}
