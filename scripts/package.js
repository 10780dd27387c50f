// Gathers the built extensions in release/.
import { cpSync, rmSync } from "node:fs"
import { basename, join } from "node:path"
import { root } from "./pnpm.js"

const BUILT = ["apps/chrome/dist/lull-chrome.zip", "apps/vscode/dist/lull.vsix"]

rmSync(join(root, "release"), { recursive: true, force: true })
for (const file of BUILT) {
  const target = join("release", basename(file))
  cpSync(join(root, file), join(root, target))
  console.log(target)
}
