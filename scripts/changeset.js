// Runs Changesets. It does not see the root package, which is the command, so that then follows apps/cli.
import { writeFileSync } from "node:fs"
import { join } from "node:path"
import { manifestOf } from "./manifests.js"
import { install, pnpm, root } from "./pnpm.js"

install()
pnpm(["exec", "changeset", ...process.argv.slice(2)])

const [command, { version }] = [manifestOf("."), manifestOf("apps/cli")]
if (command.version !== version)
  writeFileSync(join(root, "package.json"), `${JSON.stringify({ ...command, version }, null, 2)}\n`)
