import { existsSync, readFileSync, rmSync } from "node:fs"
import { dirname, join } from "node:path"
import { expect, it } from "vitest"
import { tempDir, write } from "../../../test/support/files.ts"
import { launcher, runProgram } from "../../../test/support/system.ts"
import { launchers } from "../src/install/launchers.ts"
import { AGENTS, installRuntime, refreshRuntime, runtimeFault } from "../src/internal.ts"

const HOOK = launcher("lull-hook")

function bundles(version, says = `"${version}"`) {
  const folder = tempDir()
  for (const name of ["lull.cjs", "hook.cjs", "line.cjs", "main.cjs", "daemon.cjs", "prices.cjs"])
    write(join(folder, name), `console.log(${says})`)
  return { folder, version }
}

const output = (home, args = [], env = {}) => {
  const ran = runProgram(join(home, "bin", HOOK), args, { env: { PATH: "/none", ...env } })
  expect([ran.status, String(ran.stderr)]).toEqual([0, ""])
  return String(ran.stdout).trim()
}

it.each([installRuntime, refreshRuntime])(
  "is replaced only by a newer or a changed version (%#)",
  (update) => {
    const home = tempDir()
    installRuntime(home, bundles("0.9.0"))
    const after = (given) => {
      update(home, given)
      return output(home)
    }
    expect(after(bundles("0.10.0-beta.1"))).toBe("0.10.0-beta.1")
    expect(after(bundles("0.10.0"))).toBe("0.10.0")
    expect(after(bundles("0.10.0-beta.2"))).toBe("0.10.0")
    expect(after(bundles("0.9.0"))).toBe("0.10.0")
    expect(after(bundles("0.10.0", '"rebuilt"'))).toBe("rebuilt")
  },
)

it("keeps no byte code of the version before", () => {
  const [home, built] = [tempDir(), bundles("1.0.0")]
  write(join(built.folder, "main.cjs.v8"), "of 1.0.0")
  const hasByteCode = () => existsSync(join(home, "bin/main.cjs.v8"))
  installRuntime(home, built)
  expect(hasByteCode()).toBe(true)
  installRuntime(home, bundles("1.0.1"))
  expect([hasByteCode(), runtimeFault(home)]).toEqual([false, null])
})

it("is not made by a refresh", () => {
  const home = tempDir()
  refreshRuntime(home, bundles("1.0.0"))
  expect([existsSync(join(home, "bin")), runtimeFault(home)]).toEqual([false, null])
})

it("sets its own home and drops what slows Node down", () => {
  const home = tempDir()
  installRuntime(home, bundles("1.0.0", "process.env.LULL_HOME, process.env.NODE_OPTIONS"))
  expect(output(home, [], { LULL_HOME: "/other", NODE_OPTIONS: "--bad" })).toBe(`${home} undefined`)
})

it("runs the whole command without Node on PATH, in its own home unless the user names another", () => {
  const home = join(tempDir(), "it's $HOME")
  installRuntime(home, bundles("1.0.0", "process.env.LULL_HOME, process.argv[2]"))
  const lull = (env) => runProgram(join(home, "bin", launcher("lull")), ["a b"], { env })
  expect(lull({ PATH: "/none" }).stdout).toBe(`${home} a b\n`)
  expect(lull({ LULL_HOME: "/other" }).stdout).toBe("/other a b\n")
  rmSync(join(home, "bin/main.cjs"))
  expect(lull({})).toMatchObject({ status: 1, stderr: expect.stringContaining("cannot start") })
})

it("falls back to the Node on PATH, then to each agent's neutral reply, and names the fault", () => {
  const home = tempDir()
  installRuntime(home, bundles("1.0.0"))
  const manifest = join(home, "bin/runtime.json")
  const gone = { node: "/gone/node", isElectron: false }
  write(manifest, JSON.stringify({ ...JSON.parse(readFileSync(manifest, "utf8")), ...gone, sizes: {} }))
  write(join(home, "bin", HOOK), launchers(home, gone)[HOOK])
  expect(runtimeFault(home)).toContain("/gone/node")
  expect(output(home, [], { PATH: dirname(process.execPath) })).toBe("1.0.0")
  for (const { name, hooks } of AGENTS)
    for (const event of Object.keys(hooks.events))
      expect(output(home, [name, event])).toBe(hooks.reply(event))
})

it("names a missing bundle, and is mended by the same version", () => {
  const home = tempDir()
  installRuntime(home, bundles("1.0.0"))
  rmSync(join(home, "bin/hook.cjs"))
  expect([runtimeFault(home), output(home, ["gemini", "AfterAgent"])]).toEqual([
    expect.stringContaining("hook.cjs"),
    "{}",
  ])
  installRuntime(home, bundles("1.0.0"))
  expect(runtimeFault(home)).toBeNull()
})
