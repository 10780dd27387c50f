import { TOO_DEEP, tooDeepAt } from "@lull/ledger/internal/append"
import { getNodeValue, type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser"

export type Path = readonly (string | number)[]

/** A file that lull will not edit. */
export class Unfit extends Error {
  readonly line: number | undefined

  constructor(reason: string, line?: number) {
    super(reason)
    this.line = line
  }
}

const lineAt = (text: string, offset: number) => text.slice(0, offset).split("\n").length

/** The top object of JSON with comments, or `undefined` if the text holds no value at all. */
export function rootOf(text: string): Node | undefined {
  const deepAt = tooDeepAt(text)
  if (deepAt !== undefined) throw new Unfit(TOO_DEEP, lineAt(text, deepAt))
  const errors: ParseError[] = []
  // A space in place of the byte order mark keeps every offset.
  const root = parseTree(text.replace(/^\ufeff/, " "), errors, {
    allowTrailingComma: true,
    allowEmptyContent: true,
  })
  const [first] = errors
  if (first) {
    const words = printParseErrorCode(first.error).replace(/\B[A-Z]/g, " $&")
    throw new Unfit(`it is not valid JSON (${words.toLowerCase()})`, lineAt(text, first.offset))
  }
  if (root && root.type !== "object") throw new Unfit("it is not a JSON object", lineAt(text, root.offset))
  return root
}

/** Of two equal keys the last counts, as it does for the agents. */
const childOf = (node: Node | undefined, key: string | number) =>
  node?.type === "object"
    ? node.children?.findLast((property) => property.children?.[0]?.value === key)?.children?.[1]
    : node?.children?.[Number(key)]

export const nodeAt = (text: string, path: Path) => path.reduce(childOf, rootOf(text))

export function valueAt(text: string, path: Path): unknown {
  const node = nodeAt(text, path)
  return node && getNodeValue(node)
}

/** Whether there is a value at the path. One of another type makes the file unfit. */
export function has(text: string, path: Path, type: Node["type"]): boolean {
  const node = nodeAt(text, path)
  if (node && node.type !== type) {
    throw new Unfit(
      `"${path.join(".")}" should be of type ${type}, not ${node.type}`,
      lineAt(text, node.offset),
    )
  }
  return node !== undefined
}
