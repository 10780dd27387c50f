// The part of a page that is lull's: a closed shadow root in the top layer.
import base from "../base.css"
import { type Child, draw, h, press, sheetOf } from "../dom.ts"
import styles from "./page.css"
import { keepPlace } from "./place.ts"

const KEYS = ["keydown", "keyup", "keypress", "beforeinput", "paste", "cut"]
const POINTS = ["click", "dblclick", "auxclick", "mousedown", "mouseup", "pointerdown", "pointerup"]
const OTHERS = ["focusin", "focusout", "blur", "touchstart", "touchend", "contextmenu"]
/** With Ctrl or Cmd, these would change the page beneath. The browser's other shortcuts stay yours. */
const EDITING_KEY = /^([avxyz]|Home|End|Arrow.*)$/i

function createLayer(isModal: boolean) {
  const host = h("div")
  const root = host.attachShadow({ mode: "closed" })
  root.adoptedStyleSheets = [sheetOf(base, styles)]
  const panel = h("div", { class: isModal ? "lull cover" : "lull corner", popover: "manual", lang: "en" })
  const dialog = h("dialog", { closedby: "none", "aria-label": "lull: time for a break" })
  if (isModal) {
    panel.tabIndex = -1
    dialog.append(panel)
  }
  root.append(isModal ? dialog : panel)
  const restore = isModal ? keepPlace() : undefined

  /** The dialog makes the page inert. The panel is a popover so that it can rise again and keep its focus. */
  function raise() {
    for (const name of host.getAttributeNames()) host.removeAttribute(name)
    if (host.parentNode !== document.documentElement) document.documentElement.append(host)
    const isBuried = () => document.elementFromPoint(innerWidth / 2, innerHeight / 2) !== host
    if (isModal && (!dialog.matches(":modal") || (!document.hidden && isBuried()))) {
      dialog.close()
      dialog.showModal()
      panel.focus({ preventScroll: true })
    }
    if (isModal) panel.togglePopover(false)
    panel.togglePopover(true)
    if (isModal && !root.activeElement) panel.focus({ preventScroll: true })
  }

  function onKey(event: KeyboardEvent) {
    const { key, ctrlKey, metaKey, altKey } = event
    const isShortcut = ctrlKey || metaKey || altKey ? !EDITING_KEY.test(key) : /^F\d/.test(key)
    if (!isShortcut) event.preventDefault()
    if (isShortcut || event.type !== "keydown") return
    if ((key === "Enter" || key === " ") && !event.repeat) press(root.activeElement)
    if (key !== "Tab") return
    const buttons = [...root.querySelectorAll("button")]
    const { activeElement } = root
    const at = activeElement instanceof HTMLButtonElement ? buttons.indexOf(activeElement) : -1
    buttons.at(event.shiftKey ? Math.max(at, 0) - 1 : (at + 1) % buttons.length)?.focus()
  }

  function intercept(event: Event) {
    if (!event.isTrusted || event.target === window || (!isModal && event.target !== host)) return
    event.stopImmediatePropagation()
    if (event instanceof KeyboardEvent) return isModal ? onKey(event) : undefined
    // A card leaves the focus where you were typing.
    if (KEYS.includes(event.type) || (!isModal && event.type === "mousedown")) event.preventDefault()
    if (event instanceof MouseEvent && event.type === "click" && event.target === host) {
      const isPointed = event.detail > 0
      if (event.detail < 2) press(isPointed ? root.elementFromPoint(event.x, event.y) : root.activeElement)
    }
  }

  panel.addEventListener("wheel", (event) => {
    if (isModal && panel.scrollHeight <= panel.clientHeight) event.preventDefault()
  })

  return {
    isModal,
    intercept,
    show(content: readonly Child[]) {
      draw(panel, ...content)
      raise()
    },
    remove() {
      dialog.close()
      host.remove()
      restore?.()
    },
  }
}

let layer: ReturnType<typeof createLayer> | undefined
const intercept = (event: Event) => layer?.intercept(event)

/** Called before the page's scripts run, so that these listeners come first. */
export function guardEvents() {
  for (const type of [...KEYS, ...POINTS, ...OTHERS]) addEventListener(type, intercept, true)
}

export function clearLayer() {
  layer?.remove()
  layer = undefined
}

/** Draws, and undoes whatever the page has done to the layer since. */
export function showLayer(isModal: boolean, ...content: readonly Child[]) {
  if (!(document.documentElement instanceof HTMLElement)) return clearLayer()
  if (layer?.isModal !== isModal) clearLayer()
  layer ??= createLayer(isModal)
  // `document.open` drops every listener.
  guardEvents()
  layer.show(content)
}
