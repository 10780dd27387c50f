// Builds dist/extension, which Chrome loads unpacked, and the same as dist/lull-chrome.zip.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { zipSync } from "fflate"
import { build } from "tsup"
import { manifest } from "./manifest.js"

const STAGE = "dist/extension"

rmSync("dist", { recursive: true, force: true })
await build({
  config: false,
  minify: true,
  silent: true,
  noExternal: [/./],
  entry: { worker: "src/worker/main.ts", page: "src/page/main.ts", popup: "src/popup/main.ts" },
  outDir: STAGE,
  outExtension: () => ({ js: ".js" }),
  format: "iife",
  platform: "browser",
  target: `chrome${manifest.minimum_chrome_version}`,
  loader: { ".css": "text" },
  esbuildOptions: (options) => Object.assign(options, { conditions: ["@lull/source"] }),
})
cpSync("static", STAGE, { recursive: true })
cpSync("../../LICENSE", join(STAGE, "LICENSE"))
cpSync("node_modules/uqr/LICENSE", join(STAGE, "LICENSE-uqr"))
writeFileSync(join(STAGE, "manifest.json"), `${JSON.stringify(manifest, null, 2)}\n`)
const files = readdirSync(STAGE).map((name) => [name, readFileSync(join(STAGE, name))])
writeFileSync("dist/lull-chrome.zip", zipSync(Object.fromEntries(files)))
