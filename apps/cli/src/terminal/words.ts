import { HOUR_MS, type IsoDate, MINUTE_MS, SECOND_MS, timeOfDayMs, weekdayOf } from "@lull/core"

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"]
const MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"]

export const twoDigits = (value: number) => String(value).padStart(2, "0")

/** The two largest units: 42s, 3m 05s, 17m, 2h 08m. */
export function duration(ms: number): string {
  const seconds = Math.round(ms / SECOND_MS)
  if (seconds < 60) return `${seconds}s`
  if (seconds < 600)
    return `${Math.floor(seconds / 60)}m${seconds % 60 ? ` ${twoDigits(seconds % 60)}s` : ""}`
  const minutes = Math.round(ms / MINUTE_MS)
  return minutes < 60 ? `${minutes}m` : `${Math.floor(minutes / 60)}h ${twoDigits(minutes % 60)}m`
}

export const number = (value: number) => String(value).replace(/\B(?=(\d{3})+$)/g, ",")

export const count = (value: number, one: string, many = `${one}s`) =>
  `${number(value)} ${value === 1 ? one : many}`

export const percent = (share: number) => `${Math.round(share * 100)}%`

const dayAndMonth = (date: IsoDate) => `${Number(date.slice(8))} ${MONTHS[Number(date.slice(5, 7)) - 1]}`

export const shortDate = (date: IsoDate) => `${WEEKDAYS[weekdayOf(date)]} ${dayAndMonth(date).padStart(6)}`

export const longDate = (date: IsoDate) => `${dayAndMonth(date)} ${date.slice(0, 4)}`

export function timeOfDay(at: number, zone: string): string {
  const ms = timeOfDayMs(at, zone)
  return `${twoDigits(Math.floor(ms / HOUR_MS))}:${twoDigits(Math.floor((ms % HOUR_MS) / MINUTE_MS))}`
}
