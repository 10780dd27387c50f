import { join } from "node:path"
import type { Agent } from "../agents.ts"

export const IS_WINDOWS = process.platform === "win32"
export const HOOK_LAUNCHER = IS_WINDOWS ? "lull-hook.cmd" : "lull-hook"
/** On Windows, Git Bash runs the shell script of this name, and PowerShell the batch file beside it. */
export const LINE_LAUNCHER = "lull-line"

export const inBin = (home: string, name: string) => join(home, "bin", name)

export const quoted = (text: string) => `'${text.replaceAll("'", "'\\''")}'`

const PLAIN = /^[\w/.:@+-]+$/
/** One word of a shell: bare, quoted, or a mix. Nothing in it starts another command. */
const WORD_PART = String.raw`(?:[^\s'"\\;&|<>()]|\\.|'[^']*'|"[^"]*")`

/** What PowerShell takes for a single quote, or else whatever either shell may give a meaning. */
const AWKWARD_RUN = /(['‘-‛]+)|[^\p{L}\p{N}/.:_'‘-‛-]+/gu

/**
 * On Windows, an agent's shell may be PowerShell or Git Bash. The first takes a word that begins with a quote
 * for a text, and the second refuses its `&`. Both run a path that has its quotes inside.
 */
export const windowsWord = (path: string) =>
  path.replaceAll("\\", "/").replace(AWKWARD_RUN, (run, quotes) => (quotes ? `"${run}"` : `'${run}'`))

function wordFor(path: string): string {
  if (IS_WINDOWS) return windowsWord(path)
  if (PLAIN.test(path)) return path
  // Some agents expand $NAME in their settings before a shell sees the quotes, so the name is set apart.
  return quoted(path).replaceAll("$", () => "$''")
}

export const hookCommand = (home: string, { name }: Agent, event: string) =>
  `${wordFor(inBin(home, HOOK_LAUNCHER))} ${name} ${event}`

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
