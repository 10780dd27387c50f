import { printable } from "./text.ts"

export const print = (lines: string | readonly string[]) =>
  void process.stdout.write(
    `${[lines]
      .flat()
      .map((line) => line.trimEnd())
      .join("\n")}\n`,
  )

export const printJson = (value: unknown) => print(JSON.stringify(value, null, 2))

/** Prints data as JSON if that was asked for, else as a screen. */
export const show = <Data>(
  asJson: boolean | undefined,
  data: Data,
  screen: (data: Data) => string | string[],
) => (asJson ? printJson(data) : print(screen(data)))

export const warn = (message: string) => void process.stderr.write(`lull: ${printable(message)}\n`)

/** As in `lull turns | head`: the reader has what it wanted. */
export function leaveQuietlyOnClosedPipe() {
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") warn(`Could not write the output: ${error.message}`)
    process.exit(error.code === "EPIPE" ? 0 : 1)
  })
  process.stderr.on("error", () => {})
}

const USUAL_COLUMNS = 80
const FEWEST_COLUMNS = 24

export const columns = () =>
  Math.max(FEWEST_COLUMNS, process.stdout.columns || Number(process.env.COLUMNS) || USUAL_COLUMNS)
