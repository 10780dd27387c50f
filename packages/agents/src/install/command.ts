import { join } from "node:path"
import type { Agent } from "../agents.ts"

export const IS_WINDOWS = process.platform === "win32"
export const HOOK_LAUNCHER = IS_WINDOWS ? "lull-hook.cmd" : "lull-hook"
/** A shell script on Windows too, where Claude Code runs its status line in Git Bash. */
export const LINE_LAUNCHER = "lull-line"

export const inBin = (home: string, name: string) => join(home, "bin", name)

export const quoted = (text: string) => `'${text.replaceAll("'", "'\\''")}'`

const PLAIN = /^[\w/.:@+-]+$/
/** One word of a shell: bare, quoted, or a mix. Nothing in it starts another command. */
const WORD_PART = String.raw`(?:[^\s'"\\;&|<>()]|\\.|'[^']*'|"[^"]*")`

function wordFor(path: string): string {
  const word = IS_WINDOWS ? path.replaceAll("\\", "/") : path
  if (PLAIN.test(word)) return word
  // Some agents expand $NAME in their settings before a shell sees the quotes, so the name is set apart.
  return IS_WINDOWS ? `"${word}"` : quoted(word).replaceAll("$", () => "$''")
}

export function hookCommand(home: string, { name, install }: Agent, event: string): string {
  const launcher = wordFor(inBin(home, HOOK_LAUNCHER))
  const call = install.usesPowerShell && launcher.startsWith('"') ? "& " : ""
  return `${call}${launcher} ${name} ${event}`
}

const HOOK_CALL = new RegExp(
  String.raw`^(?:& |(?:npx|bunx|node|pnpm dlx) +(?:-y +|--yes +)?)?(${WORD_PART}+)( +hook)? +(\w+) +\w+$`,
)

/** Whether a command runs lull's hook and nothing else, through any launcher or as written by hand. */
export function isHookCommand(command: unknown, agent: string): boolean {
  const [, program = "", hook, named] = (typeof command === "string" && HOOK_CALL.exec(command.trim())) || []
  const name = program.replace(/['"]/g, "").split(/[\\/]/).at(-1) ?? ""
  return named === agent && (hook ? /^lull(@.+|\.cjs|\.cmd)?$/ : /^lull-hook(\.cmd)?$/).test(name)
}

/** The user's own command is an argument, so that it is never kept anywhere but in their file. */
export const lineCommand = (home: string, theirs: string | undefined) =>
  wordFor(inBin(home, LINE_LAUNCHER)) + (theirs === undefined ? "" : ` ${quoted(theirs)}`)

const LINE_CALL = new RegExp(String.raw`^(${WORD_PART}+)(?: '((?:[^']|'\\'')*)')?$`)

/** The reverse of `lineCommand`, or `undefined` for a command that is not lull's. */
export function parseLineCommand(command: unknown): { readonly theirs: string | undefined } | undefined {
  const [, program = "", theirs] = (typeof command === "string" && LINE_CALL.exec(command)) || []
  const isLulls = program.replace(/['"]$/, "").endsWith(`/${LINE_LAUNCHER}`)
  return isLulls ? { theirs: theirs?.replaceAll("'\\''", "'") } : undefined
}
