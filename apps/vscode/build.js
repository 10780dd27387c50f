// Builds dist/lull.vsix. The command must have been built first: the extension carries it.
import { cpSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs"
import { join, resolve } from "node:path"
import { createVSIX } from "@vscode/vsce"
import { build } from "tsup"
import { manifest } from "./manifest.js"

const STAGE = "dist/extension"
const COMMAND = "../cli/dist"
/** Byte code is left out: it only suits the Node that built it. */
const CARRIED = /\.(cjs|js|css|txt)$/

const shared = {
  config: false,
  minify: true,
  silent: true,
  noExternal: [/^(?!vscode$)/],
  esbuildOptions: (options) =>
    Object.assign(options, { conditions: ["@lull/source"], mainFields: ["module", "main"] }),
}

rmSync("dist", { recursive: true, force: true })
mkdirSync(join(STAGE, "runtime"), { recursive: true })
await build({
  ...shared,
  entry: ["src/extension.ts", "src/uninstall.ts"],
  outDir: STAGE,
  format: "cjs",
  target: "node20",
  external: ["vscode"],
  define: { LULL_VERSION: JSON.stringify(manifest.version) },
})
await build({
  ...shared,
  entry: { ui: "../../packages/ui/src/editor.tsx" },
  tsconfig: "../../packages/ui/tsconfig.json",
  outDir: join(STAGE, "media"),
  outExtension: () => ({ js: ".js" }),
  format: "iife",
  platform: "browser",
  target: "chrome120",
})

for (const name of readdirSync(COMMAND).filter((each) => CARRIED.test(each)))
  cpSync(join(COMMAND, name), join(STAGE, "runtime", name))
cpSync("media", join(STAGE, "media"), { recursive: true })
cpSync("README.md", join(STAGE, "README.md"))
cpSync("../../LICENSE", join(STAGE, "LICENSE"))
writeFileSync(join(STAGE, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`)
writeFileSync(join(STAGE, ".vscodeignore"), "")
await createVSIX({
  cwd: resolve(STAGE),
  packagePath: resolve("dist/lull.vsix"),
  dependencies: false,
  allowMissingRepository: true,
})
