import { SECOND_MS, stopwatch } from "@lull/core/internal"

export type Child = Node | string | false | null | undefined

const isShown = (child: Child): child is Node | string => Boolean(child)

/** Text always goes in as text. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Readonly<Record<string, string>> = {},
  ...children: readonly Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag)
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value)
  element.append(...children.filter(isShown))
  return element
}

/** A style sheet that no page's security policy can forbid. */
export function sheetOf(...texts: readonly string[]): CSSStyleSheet {
  const sheet = new CSSStyleSheet()
  sheet.replaceSync(texts.join("\n"))
  return sheet
}

const presses = new WeakMap<Element, () => void>()

export function button(label: string, press: () => void, kind = ""): HTMLButtonElement {
  const element = h("button", { type: "button", class: kind }, label)
  presses.set(element, press)
  return element
}

/** Buttons have no listeners of their own, because a page could stop a click on its way to them. */
export const press = (element: Element | null) => element && presses.get(element)?.()

export const timer = (leftMs: number, kind = "") =>
  h("span", { role: "timer", class: kind }, stopwatch(Math.ceil(leftMs / SECOND_MS) * SECOND_MS))

function update(parent: Node, wanted: readonly Node[]) {
  const present = [...parent.childNodes]
  for (const extra of present.slice(wanted.length)) extra.remove()
  wanted.forEach((next, index) => {
    const old = present[index]
    if (!old) parent.appendChild(next)
    else if (!old.cloneNode().isEqualNode(next.cloneNode())) old.replaceWith(next)
    else if (old instanceof HTMLButtonElement && next instanceof HTMLButtonElement) {
      const action = presses.get(next)
      if (!old.isEqualNode(next)) old.replaceWith(next)
      else if (action) presses.set(old, action)
    } else update(old, [...next.childNodes])
  })
}

/** Changes only what differs, so that the focus and a click under way outlast a ticking timer. */
export const draw = (parent: Element, ...children: readonly Child[]) =>
  update(parent, [...h("div", {}, ...children).childNodes])
