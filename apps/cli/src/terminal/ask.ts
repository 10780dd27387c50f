import { createInterface, type Interface } from "node:readline"

/** Asks questions on stderr. Answers may be typed, or come a line each from a pipe. */
export function questioner() {
  const { stdin, stderr } = process
  let reader: Interface | undefined
  let lines: AsyncIterator<string> | undefined

  /** `undefined` once the input has ended. An empty answer is yes. */
  async function confirm(question: string): Promise<boolean | undefined> {
    // The terminal's own line editing is enough, and leaves Ctrl-C as it is.
    reader ??= createInterface({ input: stdin, terminal: false })
    lines ??= reader[Symbol.asyncIterator]()
    stderr.write(`${question} [Y/n] `)
    const { done, value } = await lines.next()
    if (done || !stdin.isTTY) stderr.write("\n")
    if (done) return undefined
    const answer = value.trim()
    if (/^(y|yes|)$/i.test(answer)) return true
    return /^(n|no)$/i.test(answer) ? false : confirm("Please answer y or n.")
  }

  return { confirm, close: () => reader?.close() }
}
