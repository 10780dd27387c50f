import { DAY_MS } from "./units.ts"

/** A calendar date, as YYYY-MM-DD. Such texts sort by time. */
export type IsoDate = string

export const utcDate = (at: number): IsoDate => new Date(at).toISOString().slice(0, 10)

export const utcMidnight = (date: IsoDate) => Date.parse(`${date}T00:00:00Z`)

export const addDays = (date: IsoDate, days: number): IsoDate => utcDate(utcMidnight(date) + days * DAY_MS)

export const isDate = (text: string) =>
  /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(utcMidnight(text)) && utcDate(utcMidnight(text)) === text

/** 0 for Monday, up to 6 for Sunday. */
export const weekdayOf = (date: IsoDate) => (new Date(utcMidnight(date)).getUTCDay() + 6) % 7
