import { useLayoutEffect } from "preact/hooks"

const isPressable = (target: EventTarget | null) =>
  target instanceof Element && target.closest("button, summary, input, a") !== null

/** Answers keys anywhere on the page. Space is left to a control that you have tabbed to. */
export function useKeys(actions: Readonly<Record<string, (() => void) | undefined>>): void {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent) {
      const action = actions[event.key]
      if (!action || event.altKey || event.ctrlKey || event.metaKey) return
      if (event.key === " " && isPressable(event.target)) return
      event.preventDefault()
      if (!event.repeat) action()
    }
    // After a click, space should pause, and not press that button again.
    function onClick({ detail: clicks }: MouseEvent) {
      const focused = document.activeElement
      if (clicks > 0 && focused instanceof HTMLElement && isPressable(focused)) focused.blur()
    }
    addEventListener("keydown", onKey)
    addEventListener("click", onClick, true)
    return () => {
      removeEventListener("keydown", onKey)
      removeEventListener("click", onClick, true)
    }
  }, [actions])
}
