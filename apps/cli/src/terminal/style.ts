const { NO_COLOR, FORCE_COLOR, TERM } = process.env

const hasColour = () =>
  !NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== "0" : process.stdout.isTTY === true && TERM !== "dumb")

export type Style = (text: string) => string

const style =
  (on: number, off: number): Style =>
  (text) =>
    text !== "" && hasColour() ? `\x1b[${on}m${text}\x1b[${off}m` : text

// Only the terminal's own palette, so that every theme stays readable.
export const bold = style(1, 22)
export const dim = style(2, 22)
export const red = style(31, 39)
export const green = style(32, 39)
export const yellow = style(33, 39)
export const blue = style(34, 39)
export const cyan = style(36, 39)
export const plain: Style = (text) => text
