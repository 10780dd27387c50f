import type { Scope } from "./scope.ts"

export function watchLayout({ api, clock, batch, on }: Scope): void {
  const layout = () => ({
    // The output panel is a text editor too, but has no column.
    editors: api.window.visibleTextEditors.filter(({ viewColumn }) => viewColumn !== undefined).length,
    groups: api.window.tabGroups.all.length,
  })
  let said = layout()

  function note() {
    const now = layout()
    if (now.editors === said.editors && now.groups === said.groups) return
    said = now
    batch.put({ type: "editor.arranged", at: clock.now(), ...now }, "arranged")
  }

  on(api.window.onDidChangeVisibleTextEditors, note)
  on(api.window.tabGroups.onDidChangeTabGroups, note)
}
