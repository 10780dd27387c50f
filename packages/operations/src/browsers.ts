// The paired browsers, a file each. Only a token's hash is kept.

import { createHash, randomBytes } from "node:crypto"
import { rmSync } from "node:fs"
import { join } from "node:path"
import { EXTENSION_INSTANCE, isRecord, parseJson } from "@lull/core/internal"
import { entriesOf, makeFolder, readText, replaceFile } from "@lull/ledger/internal"
import type { Caller } from "./caller.ts"

const TOKEN_BYTES = 32
const ID_BYTES = 4

/** `id` is also its instance as a surface. */
export type Browser = { readonly id: string; readonly pairedAt: number }

const hashOf = (token: string) => createHash("sha256").update(token).digest("hex")
const folderIn = (home: string) => join(home, "browsers")
const fileOf = (home: string, id: string) => join(folderIn(home), `${id}.json`)

/** A damaged file opens nothing. */
function pairingsIn(home: string) {
  return entriesOf(folderIn(home))
    .flatMap((name) => /^([\w-]+)\.json$/.exec(name)?.[1] ?? [])
    .flatMap((id) => {
      const stored = parseJson(readText(fileOf(home, id)) ?? "")
      return isRecord(stored) && typeof stored.pairedAt === "number"
        ? [{ browser: { id, pairedAt: stored.pairedAt }, hash: stored.hash }]
        : []
    })
    .sort((one, other) => one.browser.pairedAt - other.browser.pairedAt)
}

export const listBrowsers = (caller: Caller) => pairingsIn(caller.home).map(({ browser }) => browser)

export const browserWith = (caller: Caller, token: string) =>
  pairingsIn(caller.home).find(({ hash }) => hash === hashOf(token))?.browser

/** Gives the new browser's token, this once. */
export function addBrowser(caller: Caller) {
  const [{ home }, pairedAt] = [caller, caller.now()]
  const token = randomBytes(TOKEN_BYTES).toString("hex")
  const id = `${EXTENSION_INSTANCE}${randomBytes(ID_BYTES).toString("hex")}`
  makeFolder(folderIn(home))
  replaceFile(fileOf(home, id), `${JSON.stringify({ pairedAt, hash: hashOf(token) })}\n`)
  return token
}

/** Revokes the one with this id, or else all, and gives those. */
export function revokeBrowsers(caller: Caller, id?: string) {
  const { home } = caller
  const meant = listBrowsers(caller).filter((each) => id === undefined || each.id === id.trim().toLowerCase())
  if (id !== undefined && meant.length === 0)
    throw new Error(`No browser is paired as ${JSON.stringify(id)}. \`lull browser list\` names them.`)
  for (const each of meant) rmSync(fileOf(home, each.id), { force: true })
  return meant
}
