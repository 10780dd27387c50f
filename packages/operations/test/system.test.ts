import { chmodSync, existsSync, linkSync, mkdirSync, readFileSync, rmSync, symlinkSync } from "node:fs"
import { join } from "node:path"
import { expect, it } from "vitest"
import { tempDir, write } from "../../../test/support/files.ts"
import { homeAt, IS_WINDOWS, lacks, launcher } from "../../../test/support/system.ts"
import { callerOf } from "../src/caller.ts"
import { doctor } from "../src/doctor/doctor.ts"
import { installLogin, uninstallLogin } from "../src/login.ts"
import { putOnPath } from "../src/path.ts"

const LULL = launcher("lull")
const CODEX_HOME_AT_LOGIN =
  { darwin: "<key>CODEX_HOME</key><string>/codex<", win32: '("CODEX_HOME") = "/codex"' }[process.platform] ??
  "CODEX_HOME=/codex"

function newHost() {
  const [folder, built] = [tempDir(), tempDir()]
  for (const name of ["lull", "hook", "line", "main", "daemon", "prices"])
    write(join(built, `${name}.cjs`), name)
  const env = { ...homeAt(folder), PATH: tempDir(), SHELL: "/bin/zsh" }
  // On macOS, a log-in entry is also enabled.
  chmodSync(write(join(env.PATH, "launchctl"), "#!/bin/sh\n"), 0o755)
  const run = (work, ...args) => work(callerOf({ env }), ...args)
  const examine = async (link) => (await run(doctor)).checks.find((check) => check.link === link)
  return { folder, env, run, examine, bundles: { folder: built, version: "1.0.0" } }
}

it("installs the log-in entry once, with the agents' folders, and removes it", async () => {
  const { env, run, examine, bundles } = newHost()
  env.CODEX_HOME = "/codex"
  const { path, outcome } = await run(installLogin, { bundles })
  expect([outcome, readFileSync(path, "utf8")]).toEqual([
    "installed",
    expect.stringContaining(CODEX_HOME_AT_LOGIN),
  ])
  expect(await run(installLogin, { bundles })).toEqual({ path, outcome: "unchanged" })
  if (path.endsWith(".desktop")) expect((await examine("log-in")).state).toBe("warn")
  env.DISPLAY = ":77"
  expect((await examine("log-in")).state).toBe("ok")
  expect(await run(uninstallLogin)).toEqual({ path, outcome: "removed" })
  expect(await run(uninstallLogin)).toEqual({ path, outcome: "absent" })
  expect((await examine("log-in")).state).toBe("off")
})

it("keeps the links of a log-in entry that it renews", async () => {
  const { folder, env, run, bundles } = newHost()
  linkSync((await run(installLogin, { bundles })).path, join(folder, "twin"))
  env.CODEX_HOME = "/codex"
  await run(installLogin, { bundles })
  expect(readFileSync(join(folder, "twin"), "utf8")).toContain(CODEX_HOME_AT_LOGIN)
})

it("carries XDG_DATA_HOME, where OpenCode keeps its chats, to the daemon at log-in", async () => {
  const { env, run, bundles } = newHost()
  env.XDG_DATA_HOME = "/elsewhere"
  const { path } = await run(installLogin, { bundles })
  expect(readFileSync(path, "utf8")).toMatch(/XDG_DATA_HOME.*\/elsewhere/)
})

it.skipIf(lacks("Linux's desktop programs"))(
  "keeps a unit that could not be enabled, says what to run, and can still remove it",
  async () => {
    const { folder, env, run, bundles } = newHost()
    env.XDG_RUNTIME_DIR = tempDir()
    mkdirSync(join(env.XDG_RUNTIME_DIR, "systemd"))
    chmodSync(write(join(env.PATH, "systemctl"), "#!/bin/sh\necho No bus >&2; exit 1"), 0o755)
    const { message } = await run(installLogin, { bundles }).catch((error) => error)
    expect(message).toMatch(/No bus.*systemctl --user enable lull.service/)
    expect(existsSync(join(folder, ".config/systemd/user/lull.service"))).toBe(true)
    expect((await run(uninstallLogin)).outcome).toBe("removed")
  },
)

it("links lull, names the line to add, and notices when the link leads nowhere", async () => {
  const { folder, env, run, examine, bundles } = newHost()
  expect(await run(putOnPath, { bundles })).toMatchObject({
    state: "linked",
    advice: expect.stringContaining(IS_WINDOWS ? "to Path" : ".zshrc"),
  })
  expect((await examine("PATH")).state).toBe("warn")
  env.PATH = `${folder}/.local/bin/`
  expect(await run(putOnPath, { bundles })).toMatchObject({ found: join(env.PATH, LULL), advice: null })
  rmSync(join(folder, ".lull"), { recursive: true })
  expect((await examine("PATH")).state).toBe("fail")
})

it.each([
  ["file", (path) => write(path, "mine")],
  ...(lacks("symbolic links") ? [] : [["broken link", (path) => symlinkSync("/gone", path)]]),
])("leaves a foreign %s alone", async (_, make) => {
  const { folder, run, bundles } = newHost()
  mkdirSync(join(folder, ".local/bin"), { recursive: true })
  make(join(folder, ".local/bin", LULL))
  expect((await run(putOnPath, { bundles })).state).toBe("taken")
})

it("does not take the lull of npx for one on PATH", async () => {
  const { folder, env, examine } = newHost()
  env.PATH = join(folder, "node_modules/.bin")
  write(join(env.PATH, LULL), "")
  expect((await examine("PATH")).state).toBe("off")
})
