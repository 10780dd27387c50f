import { type IsoDate, weekdayOf } from "@lull/core/internal"

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"]
const MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"]

export { count, duration, number, percent, timeOfDay, twoDigits } from "@lull/core/internal"

const dayAndMonth = (date: IsoDate) => `${Number(date.slice(8))} ${MONTHS[Number(date.slice(5, 7)) - 1]}`

export const shortDate = (date: IsoDate) => `${WEEKDAYS[weekdayOf(date)]} ${dayAndMonth(date).padStart(6)}`

export const longDate = (date: IsoDate) => `${dayAndMonth(date)} ${date.slice(0, 4)}`
