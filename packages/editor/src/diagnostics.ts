import type { Scope } from "./scope.ts"

const CLEAN = "0 0 0"

export function watchDiagnostics({ api, clock, batch, settings, isReported, on }: Scope): void {
  /** What was last said of each file that is not clean. Most changes only move a diagnostic. */
  const said = new Map<string, string>()

  on(api.languages.onDidChangeDiagnostics, ({ uris }) => {
    if (!settings().diagnostics) return said.clear()
    for (const file of uris.filter(isReported)) {
      const all = api.languages.getDiagnostics(file)
      const errors = all.filter(({ severity }) => severity === api.DiagnosticSeverity.Error).length
      const warnings = all.filter(({ severity }) => severity === api.DiagnosticSeverity.Warning).length
      const hints = all.length - errors - warnings
      const numbers = `${errors} ${warnings} ${hints}`
      if (numbers === (said.get(file.path) ?? CLEAN)) continue
      if (numbers === CLEAN) said.delete(file.path)
      else said.set(file.path, numbers)
      const key = `diagnosed ${file.path}`
      batch.put({ type: "editor.diagnosed", at: clock.now(), file, errors, warnings, hints }, key)
    }
  })
}
