// Most events change one row of a short list. `findLastIndex`, `with` and a read at -1 are all slow in V8.

/** The index of the last row that matches, or else that of a new row. */
export function indexFor<Row>(rows: readonly Row[], matches: (row: Row) => boolean): number {
  for (let index = rows.length - 1; index >= 0; index--) {
    const row = rows[index]
    if (row !== undefined && matches(row)) return index
  }
  return rows.length
}

export function withRow<Row>(rows: readonly Row[], index: number, row: Row): readonly Row[] {
  const copy = rows.slice()
  copy[index] = row
  return copy
}
