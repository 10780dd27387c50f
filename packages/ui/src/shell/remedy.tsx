import type { Remedy as Name } from "./backend.ts"
import { useLull } from "./context.ts"

const REMEDIES: Record<Name, { readonly command: string; readonly label: string }> = {
  start: { command: "lull daemon start", label: "Start it" },
  resume: { command: "lull resume", label: "Resume" },
  install: { command: "lull install", label: "Install hooks" },
  import: { command: "lull import", label: "Import" },
  export: { command: "lull export", label: "Export…" },
  turns: { command: "lull turns", label: "The interval log" },
  doctor: { command: "lull doctor", label: "Mend it" },
}

/** The way to do something, in a sentence: its command, or a button for those who open no terminal. */
export function Remedy({ name, command }: { readonly name: Name; readonly command?: string }) {
  const { editor } = useLull()
  return editor ? (
    <button type="button" class="remedy" onClick={() => editor.apply(name)}>
      {REMEDIES[name].label}
    </button>
  ) : (
    <code>{command ?? REMEDIES[name].command}</code>
  )
}
