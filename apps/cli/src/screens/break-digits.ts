/** The digits 0 to 9, each three dots wide and five high. */
const DIGITS = [
  "### .#. ### ### #.# ### ### ### ### ###",
  "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.#",
  "#.# .#. ### ### ### ### ### ..# ### ###",
  "#.# .#. #.. ..# ..# ..# #.# ..# #.# ..#",
  "### ### ### ### ..# ### ### ..# ### ###",
].map((row) => row.split(" "))
const COLON = ".#.#."

const dotsOf = (time: string) =>
  DIGITS.map((row, y) => [...time].map((sign) => row[Number(sign)] ?? COLON[y]).join("."))

/** A time such as 1:05, five rows high. */
export const tallDigits = (time: string) =>
  dotsOf(time).map((row) => row.replaceAll("#", "██").replaceAll(".", "  "))

/** The same in three rows, with two dots to a cell. */
export function shortDigits(time: string): string[] {
  const dots = dotsOf(time)
  const isOn = (x: number, y: number) => Number(dots[y]?.[x] === "#")
  return [0, 2, 4].map((y) =>
    Array.from(dots[y] ?? "", (_, x) => " ▀▄█"[isOn(x, y) + 2 * isOn(x, y + 1)]).join(""),
  )
}
