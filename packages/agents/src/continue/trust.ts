import { existsSync, lstatSync, statSync } from "node:fs"
import { dirname, join } from "node:path"
import { type Env, homeOf, namesIn, real, replaceFile } from "@lull/ledger/internal/append"
import type { SourceFile } from "./files.ts"
import { isTracked } from "./git.ts"

const MAX_REMEMBERED = 256

/** Git is asked once for each content of a file. */
const verdicts = new Map<string, boolean>()

const noteOf = ({ path, text }: SourceFile, env: Env) =>
  join(homeOf(env), "trusted", namesIn(homeOf(env)).file(`${real(path)}\n${text}`))

/** A link counts too, the file's or its folder's: whoever made it chose what is read. */
function isAnothers(path: string, env: Env): boolean {
  const links = [path, dirname(path)].filter((each) => lstatSync(each).isSymbolicLink())
  const owners = [statSync(path).uid, lstatSync(path).uid]
  const you = process.getuid?.()
  if (you !== undefined && owners.some((owner) => owner !== you)) return true
  return [real(path), ...links].some((each) => isTracked(each, env))
}

/** Whether a file may have come from someone else, and you have not said yes to this content. */
export function needsYes(file: SourceFile, env: Env): boolean {
  const note = noteOf(file, env)
  if (existsSync(note)) return false
  const verdict = verdicts.get(note) ?? isAnothers(file.path, env)
  if (verdicts.size >= MAX_REMEMBERED) verdicts.clear()
  verdicts.set(note, verdict)
  return verdict
}

/** Notes your yes to the content that you were shown, whatever the file holds by now. */
export const trust = (file: SourceFile, env: Env) => replaceFile(noteOf(file, env), "")
