import { type IsoDate, utcMidnight } from "@lull/core"

export const number = (value: number) => value.toLocaleString("en")

export const count = (value: number, one: string, many = `${one}s`) =>
  `${number(value)} ${value === 1 ? one : many}`

export const capitalised = (text: string) => text.replace(/^./, (first) => first.toUpperCase())

const dateFormat = (options: Intl.DateTimeFormatOptions) => {
  const { format } = new Intl.DateTimeFormat("en-GB", { ...options, timeZone: "UTC" })
  return (date: IsoDate) => format(utcMidnight(date))
}

export const shortDate = dateFormat({ day: "numeric", month: "short" })
export const longDate = dateFormat({ day: "numeric", month: "short", year: "numeric" })
export const dayAndDate = dateFormat({ weekday: "long", day: "numeric", month: "long", year: "numeric" })

/** A running timer: 0:07, 12:40, 1:02:03. */
export function stopwatch(ms: number): string {
  const seconds = Math.floor(ms / 1000)
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60]
  return parts
    .slice(seconds < 3600 ? 1 : 0)
    .map((part, index) => String(part).padStart(index === 0 ? 1 : 2, "0"))
    .join(":")
}
