/** A whole number in groups of three. `toLocaleString` would have the quick paths load locale data. */
export const number = (value: number) => String(value).replace(/(?<!\.\d*)\B(?=(\d{3})+(\.|$))/g, ",")

export const count = (value: number, one: string, many = `${one}s`) =>
  `${number(value)} ${value === 1 ? one : many}`
