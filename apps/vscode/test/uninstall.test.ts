import { spawnSync } from "node:child_process"
import { existsSync, mkdirSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { expect, it } from "vitest"
import { root, write } from "../../../test/support/files.ts"
import { newUser } from "../../../test/support/lull.ts"
import { footprintOf } from "../src/footprint.ts"

const extension = join(root, "apps/vscode/dist/extension")
const MINE = '{ "model": "mine" }\n'

/** Someone whose editor has installed hooks, for them and in a project. */
function installed(before = () => {}) {
  const user = newUser()
  const settings = write(join(user.folder, ".claude/settings.json"), MINE)
  const project = join(user.folder, "a project")
  mkdirSync(project)
  before(user)
  footprintOf(user.home, extension, user.env).note()
  user.lull(["install", "claude"])
  user.lull(["install", "cursor", "--project", project])
  const uninstall = () =>
    spawnSync(process.execPath, [join(extension, "uninstall.cjs")], { env: user.env, encoding: "utf8" })
  return { ...user, project, uninstall, settings: () => readFileSync(settings, "utf8") }
}

it("takes out what it installed when the extension is uninstalled, and leaves the history", () => {
  const { uninstall, settings, project, home, store } = installed()
  store([{ type: "user.acted", at: 1, surface: "editor" }])
  expect(uninstall()).toMatchObject({ status: 0, stderr: "" })
  expect(settings()).toBe(MINE)
  expect([join(project, ".cursor"), join(home, "bin"), join(home, "ledger/desk")].map(existsSync)).toEqual([
    false,
    false,
    true,
  ])
})

it.each([
  ["the command was there first", ({ lull }) => lull(["install", "codex"])],
  ["the command is on PATH", ({ folder }) => write(join(folder, ".local/bin/lull"), "")],
  [
    "another editor has the extension",
    ({ home, env }) => footprintOf(home, "/other/extensions/lull", env).note(),
  ],
])("leaves it all if %s", (_, before) => {
  const { uninstall, settings } = installed(before)
  expect(uninstall().status).toBe(0)
  expect(settings()).toContain("lull-hook")
})
