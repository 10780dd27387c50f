import { existsSync, readdirSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { root } from "./pnpm.js"

export const manifestOf = (folder) => JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8"))

/** The manifests of every app and package. */
export const workspace = ["apps", "packages"]
  .flatMap((group) => readdirSync(join(root, group)).map((name) => join(group, name)))
  .filter((folder) => existsSync(join(root, folder, "package.json")))
  .map(manifestOf)

export const libraries = workspace.filter((manifest) => !manifest.private)
