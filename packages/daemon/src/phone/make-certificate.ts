// A worker's whole program. The library is large and is needed once a year, so the daemon never holds it.
import { parentPort, workerData } from "node:worker_threads"
import { generate } from "selfsigned"

const DAY_MS = 86_400_000
/** iOS takes none that lasts over 825 days. */
const LIFE_DAYS = 390

/** A key and its certificate, as one PEM text. */
async function makeCertificate(address: string): Promise<string> {
  // A phone's clock may be behind.
  const from = Date.now() - DAY_MS
  const made = await generate([{ name: "commonName", value: "lull" }], {
    keyType: "ec",
    curve: "P-256",
    algorithm: "sha256",
    notBeforeDate: new Date(from),
    notAfterDate: new Date(from + LIFE_DAYS * DAY_MS),
    extensions: [
      { name: "basicConstraints", cA: false },
      { name: "keyUsage", digitalSignature: true, critical: true },
      { name: "extKeyUsage", serverAuth: true },
      { name: "subjectAltName", altNames: [{ type: 7, ip: address }] },
    ],
  })
  return `${made.private.trim()}\n${made.cert.trim()}\n`
}

void makeCertificate(String(workerData)).then((pem) => parentPort?.postMessage(pem))
