const MODES = [
  ...["default", "acceptEdits", "plan", "auto", "dontAsk", "bypassPermissions"],
  ...["untrusted", "on-failure", "on-request", "never"],
]

/** A permission mode of Claude Code or Codex. Any other word might be content, and is left out. */
export const knownMode = (word: unknown) => MODES.find((mode) => mode === word)
