import { programOf } from "./agent-cli.ts"
import type { Scope } from "./scope.ts"

/** Any other shell's name could be a private one. */
const SHELLS = new Set(
  "bash zsh fish sh dash ksh tcsh csh nu xonsh elvish pwsh powershell cmd wsl".split(" "),
)

export function watchFocus({ api, instance, clock, batch, you, isReported, on }: Scope): void {
  const { uriScheme: host, remoteName: remote, uiKind } = api.env
  const shell = programOf(api.env.shell)
  let { focused, active } = api.window.state

  function noteFocus() {
    if (focused) you.sign()
    batch.put({ type: focused ? "window.focused" : "window.blurred", at: clock.now(), instance })
  }

  batch.put({
    type: "window.opened",
    at: clock.now(),
    instance,
    host,
    ...(remote && { remote }),
    ...(SHELLS.has(shell) && { shell }),
    ui: uiKind === api.UIKind.Web ? "web" : "desktop",
  })
  // This first batch waits its turn, so that starting up touches no disk.
  if (focused) noteFocus()

  on(api.window.onDidChangeWindowState, (state) => {
    const isFocusChange = state.focused !== focused
    // A key or a click anywhere in the window, after a while without one.
    const isBack = state.focused && state.active && !active
    focused = state.focused
    active = state.active
    if (isFocusChange) {
      noteFocus()
      batch.flush()
    } else if (isBack) you.acted()
  })

  let path = api.window.activeTextEditor?.document.uri.path
  on(api.window.onDidChangeActiveTextEditor, (editor) => {
    if (!editor || editor.document.uri.path === path) return
    const { uri: file, languageId: language } = editor.document
    path = file.path
    if (isReported(file)) batch.put({ type: "editor.switched", at: clock.now(), file, language })
  })
}
