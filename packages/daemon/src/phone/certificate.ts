import { createPrivateKey, X509Certificate } from "node:crypto"
import { once } from "node:events"
import { readFile } from "node:fs/promises"
import { join } from "node:path"
import { Worker } from "node:worker_threads"
import { HOUR_MS } from "@lull/core/internal"
import { replaceFile } from "@lull/ledger/internal"

const RENEW_MS = 7 * 24 * HOUR_MS

export function suits(pem: string, address: string): boolean {
  try {
    const certificate = new X509Certificate(pem)
    return (
      certificate.checkIP(address) !== undefined &&
      certificate.checkPrivateKey(createPrivateKey(pem)) &&
      Date.parse(certificate.validTo) > Date.now() + RENEW_MS
    )
  } catch {
    return false
  }
}

/** The key and certificate for an address. They are kept, so that a phone need not be told again to trust them. */
export async function certificateFor(address: string, home: string, folder: string): Promise<string> {
  const path = join(home, "run", "phone.pem")
  const kept = await readFile(path, "utf8").catch(() => "")
  if (suits(kept, address)) return kept
  const [pem] = await once(new Worker(join(folder, "certificate.cjs"), { workerData: address }), "message")
  replaceFile(path, String(pem))
  return String(pem)
}
