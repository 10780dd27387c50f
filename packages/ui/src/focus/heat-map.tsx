import { EEG_CAVEAT, type HeatRow, hourInWords, twoDigits } from "@lull/core/internal"
import { useState } from "preact/hooks"
import { capitalised, count, shortDate } from "../shell/words.ts"
import { Judged, long, whole } from "./judged.tsx"

const MAX_ROWS = 31
const HOURS = Array.from({ length: 24 }, (_, hour) => hour)
const BANDS = ["under 40", "40 to 54", "55 to 69", "70 to 84", "85 and up"]
const MOVES: Readonly<Record<string, readonly [rows: number, hours: number]>> = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  Home: [0, -24],
  End: [0, 24],
}

const bandOf = (focus: number) => Math.max(0, Math.min(4, Math.floor((Math.round(focus) - 25) / 15)))
const within = (value: number, length: number) => Math.max(0, Math.min(length - 1, value))

function inWords({ date, hours }: HeatRow, hour: number, name: string): string {
  const cell = hours[hour]
  const figures = cell ? `${name} ${whole(cell.focus)} over ${long(cell.minutes)}` : "no score"
  return `${shortDate(date)}, ${hourInWords(hour)}: ${figures}`
}

/** One stop for Tab. The arrow keys move from hour to hour. */
export function HeatMap({ heat, isEeg }: { readonly heat: readonly HeatRow[]; readonly isEeg?: boolean }) {
  const name = isEeg ? "EEG focus" : "focus"
  const rows = heat.slice(-MAX_ROWS)
  const [chosen, choose] = useState<{ date: string; hour: number }>()
  const row = rows.find(({ date }) => date === chosen?.date) ?? rows.at(-1)
  if (!row) return null
  const hour = chosen?.hour ?? row.hours.findLastIndex((cell) => cell !== null)

  function move(event: KeyboardEvent, fromRow: number, fromHour: number) {
    const step = MOVES[event.key]
    if (!step || !(event.target instanceof Element)) return
    event.preventDefault()
    const index = within(fromRow + step[0], rows.length) * 24 + within(fromHour + step[1], 24)
    event.target.closest("tbody")?.querySelectorAll("button")[index]?.focus()
  }

  return (
    <Judged title={`${capitalised(name)} by hour`} standing={["heuristic"]}>
      <table
        class="heat"
        aria-label={`${capitalised(name)} by date and hour. The arrow keys move between hours.`}
      >
        <thead>
          <tr>
            <th scope="col">
              <span class="unseen">Date</span>
            </th>
            {HOURS.map((each) => (
              <th key={each} scope="col">
                <span class={each % 3 === 0 ? undefined : "unseen"}>{twoDigits(each)}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((day, index) => (
            <tr key={day.date}>
              <th scope="row">{shortDate(day.date)}</th>
              {day.hours.map((cell, each) => (
                <td key={each}>
                  <button
                    type="button"
                    class={cell ? `heat-${bandOf(cell.focus)}` : undefined}
                    aria-label={inWords(day, each, name)}
                    title={inWords(day, each, name)}
                    tabIndex={day === row && each === hour ? 0 : -1}
                    onFocus={() => choose({ date: day.date, hour: each })}
                    onClick={() => choose({ date: day.date, hour: each })}
                    onKeyDown={(event) => move(event, index, each)}
                  />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="small heat-reading">{inWords(row, hour, name)}</p>
      <ul class="row legend soft small">
        {BANDS.map((band, index) => (
          <li key={band}>
            <span class={`swatch heat-${index}`} />
            {band}
          </li>
        ))}
      </ul>
      {heat.length > MAX_ROWS && <p class="soft small">The latest {count(MAX_ROWS, "day")} with a score.</p>}
      {isEeg && <p class="soft small">50 is your usual. {EEG_CAVEAT}</p>}
    </Judged>
  )
}
