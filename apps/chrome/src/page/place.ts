function focused(root: DocumentOrShadowRoot): Element | null {
  const element = root.activeElement
  const inner = element instanceof HTMLElement && chrome.dom?.openOrClosedShadowRoot(element)
  return (inner && focused(inner)) || element
}

/** Notes the focus and the selection, and gives the means to put them back. */
export function keepPlace(): () => void {
  const element = focused(document)
  const { anchorNode, anchorOffset = 0, focusNode, focusOffset = 0 } = getSelection() ?? {}
  return () => {
    if (element instanceof HTMLElement) element.focus({ preventScroll: true })
    const hasOwnSelection = element?.matches("input, textarea, iframe")
    if (hasOwnSelection || !anchorNode?.isConnected || !focusNode?.isConnected) return
    try {
      getSelection()?.setBaseAndExtent(anchorNode, anchorOffset, focusNode, focusOffset)
    } catch {
      // The page has since shortened that text.
    }
  }
}

/** A frame forgets its focused field when the cover takes the focus, so it keeps its own place. */
export function keepPlaceInFrame(): (isCovered: boolean) => void {
  let restore: (() => void) | undefined
  let field: EventTarget | undefined
  let wasCovered = false
  addEventListener("focusin", (event) => {
    field = event.composedPath()[0]
  })
  addEventListener("focusout", () => {
    const left = field
    restore = () => left instanceof HTMLElement && left.focus({ preventScroll: true })
  })
  addEventListener("focus", () => {
    if (wasCovered && document.activeElement === document.body) restore?.()
    wasCovered = false
  })
  return (isCovered) => {
    wasCovered ||= isCovered
  }
}
