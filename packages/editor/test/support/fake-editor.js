// A stand-in for the `vscode` module, which fires events in the order that the real one does.

export const uriOf = (path, scheme = "file", authority = "") => ({
  scheme,
  authority,
  path,
  fsPath: path,
  with: (change) => uriOf(change.path, scheme, authority),
})

const position = (line) => ({ line, isEqual: (other) => other.line === line })
export const rangeOf = (from, to = from) => ({
  start: position(from),
  end: position(to),
  active: position(to),
  isSingleLine: from === to,
})

/** A clock that moves only when it is told to. */
export function fakeClock(at = Date.UTC(2026, 0, 5, 9)) {
  const timers = new Set()
  return {
    timers,
    now: () => at,
    after(ms, callback) {
      const timer = { at: at + ms, callback }
      timers.add(timer)
      return () => timers.delete(timer)
    },
    pass(ms) {
      const end = at + ms
      const next = () => [...timers].filter((timer) => timer.at <= end).sort((a, b) => a.at - b.at)[0]
      for (let timer = next(); timer; timer = next()) {
        timers.delete(timer)
        at = timer.at
        timer.callback()
      }
      at = end
    },
  }
}

export function fakeEditor(root = uriOf("/code/app")) {
  const listeners = new Map()
  const eventNamed = (name) => (listener) => {
    listeners.set(name, (listeners.get(name) ?? new Set()).add(listener))
    return { dispose: () => listeners.get(name).delete(listener) }
  }
  /** Every `on…` is an event. */
  const withEvents = (members) =>
    new Proxy(members, { get: (all, name) => (/^on[A-Z]/.test(String(name)) ? eventNamed(name) : all[name]) })
  const fire = (name, value) => {
    for (const listener of listeners.get(name) ?? []) listener(value)
  }

  const folder = { uri: root, index: 0 }
  const api = {
    TextDocumentChangeReason: { Undo: 1, Redo: 2 },
    TextDocumentSaveReason: { Manual: 1, AfterDelay: 2, FocusOut: 3 },
    TextEditorSelectionChangeKind: { Keyboard: 1, Mouse: 2, Command: 3 },
    DiagnosticSeverity: { Error: 0, Warning: 1, Information: 2, Hint: 3 },
    UIKind: { Desktop: 1, Web: 2 },
    Uri: { joinPath: (uri, path) => uri.with({ path: `${uri.path}/${path}` }) },
    env: { uriScheme: "vscode", shell: "/bin/zsh", uiKind: 1 },
    extensions: { getExtension: () => undefined, onDidChange: eventNamed("onDidChangeExtensions") },
    debug: withEvents({ breakpoints: [] }),
    languages: withEvents({}),
    tasks: withEvents({ taskExecutions: [] }),
    window: withEvents({
      state: { focused: true, active: true },
      visibleTextEditors: [],
      tabGroups: withEvents({ all: [{}] }),
    }),
    workspace: withEvents({
      workspaceFolders: [folder],
      getWorkspaceFolder: ({ path }) => (`${path}/`.startsWith(`${root.path}/`) ? folder : undefined),
      createFileSystemWatcher: () => withEvents({ dispose() {} }),
    }),
  }

  const file = (name) => root.with({ path: `${root.path}/${name}` })
  const active = () => api.window.activeTextEditor
  const changeOf = (text, { line = 0, toLine = line, removed = 0 } = {}) => ({
    text,
    range: rangeOf(line, toLine),
    rangeOffset: 0,
    rangeLength: removed,
  })

  /** Word that the file is dirty comes only after its first change. */
  function change(contentChanges, { document = active().document, reason } = {}) {
    fire("onDidChangeTextDocument", { document, contentChanges, reason })
    if (document.isDirty) return
    document.isDirty = true
    fire("onDidChangeTextDocument", { document, contentChanges: [] })
  }

  return {
    api,
    fire,
    file,
    change,
    changeOf,
    listenerCount: () => [...listeners.values()].reduce((sum, { size }) => sum + size, 0),
    insert: (text, where) => change([changeOf(text, where)]),
    reload: (text) =>
      fire("onDidChangeTextDocument", { document: active().document, contentChanges: [changeOf(text)] }),
    open(name, uri = file(name)) {
      const document = { uri, languageId: "typescript", isDirty: false }
      const selection = rangeOf(0)
      const editor = {
        document,
        selection,
        selections: [selection],
        visibleRanges: [rangeOf(0, 40)],
        viewColumn: 1,
      }
      api.window.activeTextEditor = editor
      api.window.visibleTextEditors = [editor]
      fire("onDidChangeVisibleTextEditors", [editor])
      fire("onDidChangeActiveTextEditor", editor)
      return editor
    },
    save(reason = api.TextDocumentSaveReason.Manual, format = () => {}) {
      const { document } = active()
      fire("onWillSaveTextDocument", { document, reason })
      format()
      document.isDirty = false
      fire("onDidSaveTextDocument", document)
      fire("onDidChange", document.uri)
    },
    focus(focused) {
      api.window.state = { focused, active: true }
      fire("onDidChangeWindowState", api.window.state)
    },
    moveTo(line, kind) {
      active().selections = [rangeOf(line)]
      fire("onDidChangeTextEditorSelection", { textEditor: active(), selections: active().selections, kind })
    },
    show(...visibleRanges) {
      active().visibleRanges = visibleRanges
      fire("onDidChangeTextEditorVisibleRanges", { textEditor: active() })
    },
    run(value, terminal = { name: "zsh" }) {
      fire("onDidStartTerminalShellExecution", { terminal, execution: { commandLine: { value } } })
      return terminal
    },
  }
}
