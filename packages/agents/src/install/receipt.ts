import { readdirSync, rmSync } from "node:fs"
import { join } from "node:path"
import { hashId, isRecord, parseJson } from "@lull/core"
import { readText, replaceFile, unlessMissing } from "@lull/ledger"

/**
 * What uninstall cannot tell from the file itself, by name: which empty lists were the user's, whether
 * there was a file at all. It is no copy of the file, which may hold keys. Without it, uninstall still
 * takes out all that is lull's.
 */
export type Receipt = Map<string, string>

const FOLDER = "installs"

const receiptPath = (home: string, file: string) => join(home, FOLDER, `${hashId(file)}.json`)

export const hasReceipts = (home: string) =>
  unlessMissing(() => readdirSync(join(home, FOLDER)), []).length > 0

export function readReceipt(home: string, file: string): Receipt {
  const stored = parseJson(readText(receiptPath(home, file)) ?? "")
  const entries = Object.entries(isRecord(stored) ? stored : {})
  return new Map(entries.flatMap(([name, value]) => (typeof value === "string" ? [[name, value]] : [])))
}

export function writeReceipt(home: string, file: string, receipt: Receipt): void {
  if (receipt.size === 0) rmSync(receiptPath(home, file), { force: true })
  else replaceFile(receiptPath(home, file), `${JSON.stringify(Object.fromEntries(receipt))}\n`)
}
