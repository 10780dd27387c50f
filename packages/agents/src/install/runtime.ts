// `bin/`: the copies that installed commands run, so that they outlive an upgrade or a cleared npx cache.
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs"
import { join } from "node:path"
import { compareVersions, isRecord, parseJson } from "@lull/core/internal"
import { attempt, canRun, readText, removeOwnFiles, replaceFile } from "@lull/ledger/internal"
import { missingByteCode } from "./byte-code.ts"
import { HOOK_LAUNCHER, inBin } from "./command.ts"
import { launchers, type Node } from "./launchers.ts"
import { hasReceipts } from "./receipt.ts"

/** The folder that holds the bundles, and their version. */
export type Bundles = { readonly folder: string; readonly version: string }

type Manifest = Node & { readonly version: string; readonly sizes: Readonly<Record<string, unknown>> }

/** `lull.cjs` starts the others. */
const NEEDED = ["lull.cjs", "hook.cjs", "line.cjs", "main.cjs", "daemon.cjs", "prices.cjs"]
/** Any other bundle that the build leaves comes along, and so do byte code, the views and the plugin. */
const BUNDLE = /\.cjs(\.v8)?$|^(ui|phone)\.(js|css)$|^opencode-\w+\.js$/
const MANIFEST = "runtime.json"
const RUNNABLE = 0o700

const thisNode = (): Node => ({ node: process.execPath, isElectron: "electron" in process.versions })

function manifestIn(home: string): Manifest | undefined {
  const stored = parseJson(attempt(() => readText(inBin(home, MANIFEST))) ?? "")
  if (!isRecord(stored)) return undefined
  const { version, node, isElectron, sizes } = stored
  const isWhole = typeof version === "string" && typeof node === "string" && isRecord(sizes)
  return isWhole ? { version, node, isElectron: isElectron === true, sizes } : undefined
}

const isNewerThan = ({ version }: Manifest, bundles: Bundles) =>
  version !== bundles.version && compareVersions(version, bundles.version) > 0

export const runtimeVersion = (home: string) => manifestIn(home)?.version

/** What is wrong with `bin/`, or null if it is sound or nothing was ever installed. */
export function runtimeFault(home: string): string | null {
  const manifest = manifestIn(home)
  if (!manifest) {
    const wasInstalled = existsSync(inBin(home, HOOK_LAUNCHER)) || hasReceipts(home)
    return wasInstalled ? `${inBin(home, MANIFEST)} is missing or damaged` : null
  }
  for (const [name, size] of Object.entries(manifest.sizes)) {
    const path = inBin(home, name)
    if (attempt(() => statSync(path).size) !== size) return `${path} is missing or damaged`
    if (!BUNDLE.test(name) && !canRun(path)) return `${path} may not be run`
  }
  return canRun(manifest.node) ? null : `the Node that hooks run with is gone (${manifest.node})`
}

const holds = (path: string, content: string | Buffer) =>
  attempt(() => readFileSync(path).equals(Buffer.from(content))) ?? false

/** Writes the files that differ, the manifest last. */
function write(home: string, { folder, version }: Bundles, { node, isElectron }: Node): void {
  const files = [
    ...[...new Set([...NEEDED, ...readdirSync(folder).filter((name) => BUNDLE.test(name))])].map(
      (name) => [name, readFileSync(join(folder, name))] as const,
    ),
    ...missingByteCode(folder, { node, isElectron }),
    ...Object.entries(launchers(home, { node, isElectron })),
  ]
  const sizes = Object.fromEntries(files.map(([name, text]) => [name, Buffer.byteLength(text)]))
  const manifest: Manifest = { version, node, isElectron, sizes }
  // V8 checks only the length of the source, so another version's byte code could run in its place.
  removeOwnFiles(home, "bin", (name) => name.endsWith(".v8") && !(name in sizes))
  for (const [name, text] of [...files, [MANIFEST, `${JSON.stringify(manifest, null, 2)}\n`] as const]) {
    const [path, isLauncher] = [inBin(home, name), name !== MANIFEST && !BUNDLE.test(name)]
    const isRight = holds(path, text) && (!isLauncher || canRun(path))
    if (!isRight) replaceFile(path, text, isLauncher ? RUNNABLE : undefined)
  }
}

/** Fills `bin/`, unless a newer version is there and works. */
export function installRuntime(home: string, bundles: Bundles): void {
  const manifest = manifestIn(home)
  if (!manifest || !isNewerThan(manifest, bundles) || runtimeFault(home)) {
    // An editor's Node starts slowly and goes with the editor, so it does not displace a real one.
    const keepsNode = thisNode().isElectron && manifest && canRun(manifest.node)
    write(home, bundles, keepsNode ? manifest : thisNode())
  }
}

/** Brings a `bin/` that is there up to date. It keeps a Node that still runs, and never throws. */
export function refreshRuntime(home: string, bundles: Bundles): void {
  const manifest = manifestIn(home)
  if (!manifest || isNewerThan(manifest, bundles)) return
  attempt(() => write(home, bundles, canRun(manifest.node) ? manifest : thisNode()))
}
