// Edits of JSON with comments that touch as little as they can. `remove` undoes `append` to the byte,
// which the library's own edits do not: they format the lines around them.
import type { Node } from "jsonc-parser"
import { nodeAt, type Path } from "./tree.ts"

const endOf = (node: Node) => node.offset + node.length

const splice = (text: string, from: number, to: number, put = "") =>
  text.slice(0, from) + put + text.slice(to)

export const lineBreakOf = (text: string) => (text.includes("\r\n") ? "\r\n" : "\n")

const indentAt = (text: string, offset: number) =>
  /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", offset) + 1))?.[0] ?? ""

const stepOf = (text: string) => /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  "

const laidOut = (text: string, value: unknown, indent: string) =>
  JSON.stringify(value, null, stepOf(text)).replaceAll("\n", () => lineBreakOf(text) + indent)

function found(text: string, path: Path): Node {
  const node = nodeAt(text, path)
  if (!node) throw new Error(`There is nothing at ${path.join(".")} to edit.`)
  return node
}

/** What stands between two members besides space: comments, and perhaps a comma. */
function gapOf(text: string, from: number, to: number) {
  const marks = [...text.slice(from, to).matchAll(/\/\/[^\r\n]*|\/\*.*?\*\/|,/gs)]
  const [comma, last] = [marks.find(([mark]) => mark === ","), marks.at(-1)]
  return {
    commaAt: comma && from + comma.index,
    spaceAt: last ? from + last.index + last[0].length : from,
    endsInLineComment: last?.[0].startsWith("//") === true,
  }
}

/** Adds a last member to the array at `path` or, with a key, to the object. */
export function append(text: string, path: Path, value: unknown, key?: string): string {
  const parent = found(text, path)
  const last = parent.children?.at(-1)
  const closeAt = endOf(parent) - 1
  const { commaAt, spaceAt } = gapOf(text, last ? endOf(last) : parent.offset + 1, closeAt)
  const outer = indentAt(text, parent.offset)
  const lastIndent = last ? indentAt(text, last.offset) : outer
  const indent = lastIndent === outer && !(last && path.length === 0) ? outer + stepOf(text) : lastIndent
  const name = key === undefined ? "" : `${JSON.stringify(key)}: `
  const isOneLine = last !== undefined && !text.slice(parent.offset, closeAt).includes("\n")
  const member = isOneLine
    ? ` ${name}${JSON.stringify(value)}`
    : lineBreakOf(text) + indent + name + laidOut(text, value, indent)

  if (commaAt !== undefined) return splice(text, spaceAt, spaceAt, `${member},`)
  if (last) return splice(splice(text, spaceAt, spaceAt, member), endOf(last), endOf(last), ",")
  const closesOwnLine = text.slice(spaceAt, closeAt).includes("\n")
  return splice(text, spaceAt, spaceAt, closesOwnLine ? member : member + lineBreakOf(text) + outer)
}

/** Takes out a member with its comma and the space before it. Comments around it stay. */
export function remove(text: string, path: Path): string {
  const [node, parent] = [found(text, path), found(text, path.slice(0, -1))]
  const member = node.parent?.type === "property" ? node.parent : node
  const members = parent.children ?? []
  const index = members.findIndex(({ offset }) => offset === member.offset)
  const [previous, next] = [members[index - 1], members[index + 1]]
  const before = gapOf(text, previous ? endOf(previous) : parent.offset + 1, member.offset)
  const { commaAt } = gapOf(text, endOf(member), next?.offset ?? endOf(parent) - 1)

  const rest = commaAt === undefined ? text : splice(text, commaAt, commaAt + 1)
  const wouldJoinComment = before.endsInLineComment && !/^[\r\n]/.test(rest.slice(endOf(member)))
  const cut = splice(rest, wouldJoinComment ? member.offset : before.spaceAt, endOf(member))
  return commaAt === undefined && before.commaAt !== undefined
    ? splice(cut, before.commaAt, before.commaAt + 1)
    : cut
}

export function sourceAt(text: string, path: Path): string {
  const node = found(text, path)
  return text.slice(node.offset, endOf(node))
}

export function replaceSource(text: string, path: Path, source: string): string {
  const node = found(text, path)
  return splice(text, node.offset, endOf(node), source)
}

export function replace(text: string, path: Path, value: unknown): string {
  const isOneLine = !sourceAt(text, path).includes("\n")
  const indent = indentAt(text, found(text, path).offset)
  return replaceSource(text, path, isOneLine ? JSON.stringify(value) : laidOut(text, value, indent))
}
