import { homedir } from "node:os"
import { join, resolve } from "node:path"
import { createFile, readText, replaceFile } from "./disk.ts"

export type Env = Readonly<Record<string, string | undefined>>

export const userFolder = (env: Env) =>
  (process.platform === "win32" ? env.USERPROFILE : env.HOME) || homedir()

/** The folder that holds all that lull stores. */
export const homeOf = (env: Env) => resolve(env.LULL_HOME || join(userFolder(env), ".lull"))

export const randomHex = (bytes: number) =>
  Buffer.from(crypto.getRandomValues(new Uint8Array(bytes))).toString("hex")

/** With no slash, no control character and no broken one. */
const isFolderName = (text: string) => /^(?!\.\.?$)[ -.0-[\]-~\xa0-\ufffc]{1,64}$/.test(text)

/** A random value that is made once, however many processes first ask for it together, and anew if damaged. */
function lasting(path: string, bytes: number, isSound = (_: string) => true): string {
  const stored = readText(path)?.trim()
  if (stored && isSound(stored)) return stored
  const fresh = randomHex(bytes)
  if (stored === undefined) createFile(path, `${fresh}\n`)
  else replaceFile(path, `${fresh}\n`)
  return readText(path)?.trim() ?? fresh
}

/** This machine's id, if it has ever written. */
export function knownMachine(home: string): string | undefined {
  const stored = readText(join(home, "machine"))?.trim()
  return stored && isFolderName(stored) ? stored : undefined
}

/** This machine's id, which names its folders. */
export const machineOf = (home: string) => lasting(join(home, "machine"), 6, isFolderName)

/** The secret that keeps the ids of projects and files from being guessed back into paths. */
export const keyOf = (home: string) => lasting(join(home, "key"), 32)
