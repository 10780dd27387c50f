import { MB } from "../harness/child.js"
import { sideBySide } from "../harness/compare.js"
import { memoryRow, timeRow } from "../harness/table.js"
import { historyOf } from "../history/history.js"
import { HISTORY_BYTES, MEMORY_LIMIT_BYTES, reportAfresh } from "../history/readers.js"

/** "About ten times as long", with room for noise. */
const MAX_RATIO = 12

export async function scaling({ huge }) {
  const rows = []
  for (const bytes of huge ? [HISTORY_BYTES, 10 * HISTORY_BYTES] : [HISTORY_BYTES]) {
    const [whole, tenth] = [historyOf(bytes), historyOf(bytes / 10)]
    const { large, small } = await sideBySide(3, {
      large: () => reportAfresh(whole),
      small: () => reportAfresh(tenth),
    })
    rows.push(
      timeRow(`First report, ${bytes / MB} MB / ${bytes / 10 / MB} MB`, large, small, MAX_RATIO),
      memoryRow(large, small, MEMORY_LIMIT_BYTES),
    )
  }
  return rows
}
