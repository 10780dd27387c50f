import { encode } from "uqr"

const SVG = "http://www.w3.org/2000/svg"
/** The blank margin that the standard asks for, in modules. */
const QUIET_ZONE = 4

let last: { readonly text: string; readonly picture: Node } | undefined

function pictureOf(text: string): Node {
  const { data, size } = encode(text, { ecc: "M", border: QUIET_ZONE })
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")))
  const path = document.createElementNS(SVG, "path")
  path.setAttribute("d", squares.join(""))
  const picture = document.createElementNS(SVG, "svg")
  picture.setAttribute("viewBox", `0 0 ${size} ${size}`)
  picture.setAttribute("role", "img")
  picture.setAttribute("aria-label", "QR code for your phone")
  picture.append(path)
  return picture
}

export function qrCode(text: string): Node {
  if (last?.text !== text) last = { text, picture: pictureOf(text) }
  return last.picture.cloneNode(true)
}
