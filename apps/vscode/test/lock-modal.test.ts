import { expect, it, vi } from "vitest"

const LOCK = { at: 1000, isShown: true, isTrial: false }

/** A window whose API and daemon have nothing but what a modal needs, so that anything more would throw. */
async function openWindow({ focused = true, shared = new Map() } = {}) {
  const on = {}
  const modal = vi.fn()
  const window = {
    state: { focused },
    showWarningMessage: modal,
    onDidChangeWindowState: (listener) => Object.assign(on, { focus: listener }),
  }
  const daemon = { onDidChange: (listener) => Object.assign(on, { state: listener }) }
  const globalState = { get: (key) => shared.get(key), update: (key, value) => shared.set(key, value) }
  vi.resetModules()
  vi.doMock("vscode", () => ({ window }))
  const { showLockModal } = await import("../src/lock-modal.ts")
  showLockModal({ context: { subscriptions: [], globalState }, daemon })
  return {
    modal,
    hear(lock, link = "up") {
      Object.assign(daemon, { link, state: { strict: { lock } } })
      on.state()
    },
    focus() {
      window.state.focused = true
      on.focus()
    },
  }
}

it("shows one modal for each lock, with no button", async () => {
  const w = await openWindow()
  w.hear(LOCK)
  w.hear({ ...LOCK })
  w.focus()
  expect(w.modal.mock.calls).toEqual([
    ["lull: time to go outside.", { modal: true, detail: expect.any(String) }],
  ])
  w.hear({ ...LOCK, at: 2000, isTrial: true })
  expect(w.modal).toHaveBeenCalledTimes(2)
  expect(w.modal.mock.lastCall[0]).toContain("trial")
})

it("waits until a browser shows the lock", async () => {
  const w = await openWindow()
  w.hear(null)
  w.hear({ ...LOCK, isShown: false })
  expect(w.modal).not.toHaveBeenCalled()
  w.hear(LOCK)
  expect(w.modal).toHaveBeenCalledOnce()
})

it("shows it in the first window to have the focus, and in no other", async () => {
  const shared = new Map()
  const first = await openWindow({ focused: false, shared })
  const second = await openWindow({ focused: false, shared })
  first.hear(LOCK)
  second.hear(LOCK)
  second.focus()
  first.focus()
  expect(first.modal).not.toHaveBeenCalled()
  expect(second.modal).toHaveBeenCalledOnce()
})

it.each([
  ["has been lifted", null, "up"],
  ["a daemon that is gone last told of", LOCK, "gone"],
])("says nothing, on your return, of a lock that %s", async (_, lock, link) => {
  const w = await openWindow({ focused: false })
  w.hear(LOCK)
  w.hear(lock, link)
  w.focus()
  expect(w.modal).not.toHaveBeenCalled()
})
