import assert from "node:assert/strict"
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { chromiumPath } from "../../scripts/chromium.js"
import { findProgram, offline } from "../../scripts/hosts.js"
import { root } from "../../scripts/pnpm.js"
import { MB, timeProgram } from "../harness/child.js"
import { tempDir } from "../harness/temp.js"

const [MAX_ACTIVATION_MS, MAX_VSIX_MB] = [100, 2]
const NATIVE = /\.(node|so|dylib|dll|exe)$/i

const row = (what, figure, target, isMet) => ({ what, figure, target, verdict: isMet ? "met" : "MISSED" })

/** Reads the directory at the end of a zip file. */
function namesIn(zip) {
  const end = zip.lastIndexOf("PK\x05\x06")
  let entry = zip.readUInt32LE(end + 16)
  return Array.from({ length: zip.readUInt16LE(end + 10) }, () => {
    const [nameBytes, extraBytes, commentBytes] = [28, 30, 32].map((at) => zip.readUInt16LE(entry + at))
    const name = zip.toString("utf8", entry + 46, entry + 46 + nameBytes)
    entry += 46 + nameBytes + extraBytes + commentBytes
    return name
  })
}

function packageRows() {
  const vsix = readFileSync(join(root, "apps/vscode/dist/lull.vsix"))
  const names = namesIn(vsix)
  assert.ok(names.includes("extension/package.json"), "The VSIX has no manifest.")
  const [sizeMb, natives] = [vsix.length / MB, names.filter((name) => NATIVE.test(name)).length]
  return [
    row("Extension, the VSIX", `${sizeMb.toFixed(2)} MB`, `< ${MAX_VSIX_MB} MB`, sizeMb < MAX_VSIX_MB),
    row("  native modules", String(natives), "0", natives === 0),
  ]
}

async function activationRow() {
  const what = "  activation, by the editor's measure"
  const folder = findProgram("code-server")
  if (!folder) return { what, figure: "needs `npm run test:hosts` first" }
  if (!chromiumPath) return { what, figure: "no Chromium on PATH" }
  // The driver is TypeScript, which the editor's own Node runs as it is.
  const driver = [join(folder, "bin/node"), join(root, "test/hosts/drivers/editor-activation.ts")]
  const [program, ...args] = [...offline(), ...driver]
  const env = { CODE_SERVER_DIR: folder, PATH: `${process.env.PATH}:/usr/sbin:/sbin` }
  const { stdout } = await timeProgram(program, args, { home: tempDir(), env })
  const times = JSON.parse(stdout).sort((a, b) => a - b)
  const medianMs = times[times.length >> 1]
  const figure = `${medianMs} ms (${times[0]} to ${times.at(-1)})`
  return row(what, figure, `< ${MAX_ACTIVATION_MS} ms`, medianMs < MAX_ACTIVATION_MS)
}

export const extension = async () => [...packageRows(), await activationRow()]
