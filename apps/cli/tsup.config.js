import { execFileSync } from "node:child_process"
import { readFileSync, writeFileSync } from "node:fs"
import { createRequire } from "node:module"
import { resolve } from "node:path"
import plugin from "../../packages/opencode/tsup.config.js"
import { onFirstUse, PRICES } from "./on-first-use.js"
import { byteCodePath } from "./src/launch.ts"

const { version } = JSON.parse(readFileSync("../../package.json", "utf8"))

const sourceOf = createRequire(resolve("package.json")).resolve

/** What `lull.ts` launches from byte code. */
const BUNDLES = ["main", "report", "hook", "line", "next", "daemon"]

function precompile(filename) {
  const byteCode = execFileSync(process.execPath, ["dist/compile.cjs", filename], { maxBuffer: Infinity })
  writeFileSync(byteCodePath(filename), byteCode)
}

const command = {
  entry: {
    ...Object.fromEntries(
      ["lull", "stop", "compile", "reader", ...BUNDLES].map((name) => [name, `src/${name}.ts`]),
    ),
    prices: createRequire(resolve("../../packages/core/package.json")).resolve(PRICES),
    certificate: sourceOf("@lull/daemon/make-certificate"),
  },
  // Node starts a CommonJS file sooner than a module.
  format: "cjs",
  target: "node20",
  minify: true,
  noExternal: [/./],
  removeNodeProtocol: false,
  define: { LULL_VERSION: JSON.stringify(version) },
  esbuildPlugins: [onFirstUse],
  esbuildOptions(options) {
    options.conditions = ["@lull/source"]
    options.mainFields = ["module", "main"]
    options.legalComments = "linked"
  },
  async onSuccess() {
    for (const name of [...BUNDLES, "prices"]) precompile(`dist/${name}.cjs`)
  },
}

/** The views as `ui.js` and `ui.css`, which an HTML report holds too, and the phone page. The daemon serves them. */
const views = {
  entry: { ui: sourceOf("@lull/ui/browser"), phone: sourceOf("@lull/ui/phone") },
  tsconfig: "../../packages/ui/tsconfig.json",
  format: "iife",
  outExtension: () => ({ js: ".js" }),
  platform: "browser",
  target: "es2022",
  minify: true,
  noExternal: [/./],
  esbuildOptions(options) {
    options.conditions = ["@lull/source"]
  },
}

/** The halves of the OpenCode plugin, which `lull install opencode` copies. */
const opencode = {
  ...plugin,
  entry: Object.fromEntries(
    ["server", "tui"].map((half) => [`opencode-${half}`, `../../packages/opencode/src/${half}.ts`]),
  ),
  clean: false,
  minify: true,
}

export default [command, views, opencode]
