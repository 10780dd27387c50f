import { MB } from "../harness/child.js"
import { sideBySide } from "../harness/compare.js"
import { memoryRow, timeRow } from "../harness/table.js"
import { historyOf } from "../history/history.js"
import { MEMORY_LIMIT_BYTES, onlyParse, reportAfresh } from "../history/readers.js"

/** More than the 512 MiB that a Node string can hold. */
const FILE_BYTES = 560 * MB

export async function largeFile() {
  const history = historyOf(FILE_BYTES, { isOneFile: true })
  const { lull, parse } = await sideBySide(3, {
    lull: () => reportAfresh(history),
    parse: () => onlyParse(history),
  })
  return [
    timeRow(`First report, one file of ${FILE_BYTES / MB} MB / only parsing`, lull, parse),
    memoryRow(lull, parse, MEMORY_LIMIT_BYTES),
  ]
}
