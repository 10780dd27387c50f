import { sideBySide } from "../harness/compare.js"
import { memoryRow, timeRow } from "../harness/table.js"
import { historyOf } from "../history/history.js"
import { HISTORY_BYTES, MEMORY_LIMIT_BYTES, onlyParse, reportAfresh } from "../history/readers.js"

export async function firstReport() {
  const rows = []
  for (const style of ["code", "plain"]) {
    const history = historyOf(HISTORY_BYTES, { style })
    const { lull, parse } = await sideBySide(5, {
      lull: () => reportAfresh(history),
      parse: () => onlyParse(history),
    })
    rows.push(
      timeRow(`First report, 300 MB of ${style} text / only parsing`, lull, parse, 1),
      memoryRow(lull, parse, MEMORY_LIMIT_BYTES),
    )
  }
  return rows
}
