import { existsSync, readdirSync, statSync } from "node:fs"
import { join } from "node:path"
import { install, pnpm, root, TO_STDERR } from "./pnpm.js"

export const bin = join(root, "apps/cli/dist/lull.cjs")

function* sources() {
  yield join(root, "pnpm-lock.yaml")
  for (const group of ["apps", "packages"]) {
    for (const name of readdirSync(join(root, group))) {
      const src = join(root, group, name, "src")
      if (existsSync(src)) for (const file of readdirSync(src, { recursive: true })) yield join(src, file)
    }
  }
}

/** Installs only what the command needs and bundles it, unless the bundle is newer than its sources. */
export function buildCli() {
  const builtAt = statSync(bin, { throwIfNoEntry: false })?.mtimeMs ?? 0
  if ([...sources()].every((path) => statSync(path).mtimeMs < builtAt)) return
  console.error("Building lull…")
  install("--filter", "@lull/cli...")
  pnpm(["--silent", "--filter", "@lull/cli", "run", "build"], TO_STDERR)
}
