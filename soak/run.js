// The soak test: docs/internals/soak.md.
import { fork } from "node:child_process"
import { once } from "node:events"
import { cpSync, mkdtempSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { fileURLToPath } from "node:url"
import { parseArgs } from "node:util"
import { build } from "esbuild"

const root = fileURLToPath(new URL("..", import.meta.url))
const FULL_SIZES = { days: 10_000, fuzz: 500, kills: 1_000, disk: 10, crowd: 40, machines: 10_000 }
const USAGE = `Usage: npm run soak -- [${Object.keys(FULL_SIZES).join("|")}]… [--seed N] [--size N] [--only NAME] [--skip NAME,…]`

function asked() {
  const text = { type: "string" }
  const options = { seed: { ...text, default: "1" }, size: text, only: text, skip: text }
  try {
    const { values, positionals } = parseArgs({ options, allowPositionals: true })
    const unknown = positionals.find((name) => !Object.hasOwn(FULL_SIZES, name))
    if (unknown) throw new Error(`There is no part "${unknown}".`)
    if (!/^\d{1,9}$/.test(values.seed)) throw new Error("--seed takes a whole number of up to 9 digits.")
    if (!/^[1-9]\d*$/.test(values.size ?? "1")) throw new Error("--size takes a whole number from 1.")
    return { ...values, parts: positionals.length > 0 ? positionals : Object.keys(FULL_SIZES) }
  } catch (error) {
    console.error(`${error.message}\n${USAGE}`)
    process.exit(2)
  }
}

const { parts, seed, size, only, skip } = asked()
const folder = mkdtempSync(join(tmpdir(), "lull-soak-"))
process.on("exit", () => rmSync(folder, { recursive: true, force: true }))
process.on("SIGINT", () => process.exit(1))

// A long run works on copies of the source and of the built command, so the checkout may change meanwhile.
const entries = parts.flatMap((part) => [
  `${part}/index`,
  ...(["fuzz", "disk"].includes(part) ? [`${part}/worker`] : []),
])
await build({
  entryPoints: entries.map((entry) => join(root, "soak", `${entry}.js`)),
  outbase: join(root, "soak"),
  outdir: folder,
  outExtension: { ".js": ".cjs" },
  bundle: true,
  platform: "node",
  conditions: ["@lull/source"],
  mainFields: ["module", "main"],
  external: ["better-sqlite3"],
  // The tests' helpers and the parts find the checkout two folders above their file.
  define: { "import.meta.url": JSON.stringify(new URL("part/index.js", import.meta.url)) },
  logLevel: "error",
})
if (parts.some((part) => part !== "days" && part !== "machines")) {
  cpSync(join(root, "apps/cli/dist"), join(folder, "dist"), { recursive: true })
  cpSync(join(root, "soak/kills/trap.cjs"), join(folder, "trap.cjs"))
  cpSync(join(root, "soak/fuzz/meter.cjs"), join(folder, "meter.cjs"))
  cpSync(join(root, "soak/crowd/stumble.cjs"), join(folder, "stumble.cjs"))
}

async function runEach(some) {
  for (const part of some) {
    const task = {
      part,
      seed: Number(seed),
      size: Number(size ?? FULL_SIZES[part]),
      only,
      skipped: skip?.split(",") ?? [],
      folder,
    }
    const [code] = await once(fork(join(root, "soak/part.js"), [JSON.stringify(task)]), "exit")
    if (code !== 0) process.exitCode = 1
  }
}
// The machines take about as long as all other parts together, so they get the second core.
await Promise.all(
  [true, false].map((isLong) => runEach(parts.filter((part) => (part === "machines") === isLong))),
)
