// Everything is built in a copy of the working tree, since other tests are using this one's files.
import { execFile } from "node:child_process"
import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs"
import { delimiter, join } from "node:path"
import { pathToFileURL } from "node:url"
import { promisify } from "node:util"
import { beforeAll, describe, expect, it } from "vitest"
import { groupBy, utcDate } from "../packages/core/src/index.ts"
import { simulate } from "../packages/core/src/testing/index.ts"
import { jsonLines, root, tempDir, write } from "./support/files.ts"

/** An install starts from empty caches, and shares the machine with the other tests. */
const INSTALL_TIMEOUT_MS = 600_000
const TO_REACH_THE_REGISTRY =
  /^(npm_config_(registry|userconfig|cafile|.*proxy)|.*_proxy|node_extra_ca_certs|ssl_cert_.*)$/i
const REPORT = ["report", "--json", "--since", "2026-01-05", "--until", "2026-01-11"]

const { packageManager, bin } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"))
const events = simulate({ seed: 1, days: 2, from: "2026-01-05" })
const turns = events.filter(({ type }) => type === "turn.started").length

/** A user's shell: none of the workspace's tools, and nothing that the outer npm or pnpm has set. */
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => TO_REACH_THE_REGISTRY.test(name))),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.includes("node_modules"))
    .join(delimiter),
  HOME: tempDir(),
  TZ: "UTC",
  npm_config_audit: "false",
  npm_config_update_notifier: "false",
}

async function run(cwd, [command, ...args], more = {}) {
  try {
    return (await promisify(execFile)(command, args, { cwd, env: { ...env, ...more } })).stdout
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`)
  }
}

function withLedger() {
  const LULL_HOME = tempDir()
  for (const [date, day] of groupBy(events, ({ at }) => utcDate(at)))
    write(join(LULL_HOME, `ledger/laptop/events-${date}.jsonl`), jsonLines(day))
  return { LULL_HOME }
}

async function reportOf(command) {
  const { now: _, ...report } = JSON.parse(await run(tempDir(), [...command, ...REPORT], withLedger()))
  return report
}

async function freshCopy() {
  const copy = tempDir()
  const names = await run(root, ["git", "-c", "safe.directory=*", "ls-files", "-zco", "--exclude-standard"])
  for (const name of names.split("\0"))
    if (name !== "" && existsSync(join(root, name))) cpSync(join(root, name), join(copy, name))
  await run(copy, ["git", "init"])
  await run(copy, ["git", "add", "."])
  await run(copy, [
    "git",
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.com",
    "commit",
    "-qm",
    "Copy",
  ])
  return copy
}

async function projectWith(dependency) {
  const project = tempDir()
  write(join(project, "package.json"), '{ "private": true, "type": "module" }')
  await run(project, ["npm", "install", dependency])
  return project
}

async function packed(cwd, pack) {
  const folder = tempDir()
  await run(cwd, [...pack, "--pack-destination", folder])
  return join(folder, readdirSync(folder)[0])
}

/** In CI a missing registry is a failure, never a reason to skip. */
async function canInstall() {
  try {
    if (!process.env.CI) await run(env.HOME, ["npm", "view", packageManager, "version", "--fetch-retries=0"])
    return true
  } catch {
    console.warn("Skipping the packaging tests: npm cannot reach its registry.")
    return false
  }
}

describe.runIf(await canInstall())("outside the checkout", { timeout: INSTALL_TIMEOUT_MS }, () => {
  let copy = ""
  let expected = {}
  const installedReport = async (from) => reportOf([join(await projectWith(from), "node_modules/.bin/lull")])

  beforeAll(async () => {
    copy = await freshCopy()
    expected = await reportOf([process.execPath, join(root, bin.lull)])
    expect(expected).toMatchObject({ turns, skippedLines: 0 })
  })

  it("`npm start` installs, builds and prints only the report after npm's banner", async () => {
    const stdout = await run(copy, ["npm", "start", "--", ...REPORT], withLedger())
    expect(JSON.parse(stdout.replace(/^\n(> .*\n)+\n/, ""))).toMatchObject(expected)
  })

  it("gives the same report when installed from `npm pack`", async () => {
    expect(await installedReport(await packed(await freshCopy(), ["npm", "pack"]))).toEqual(expected)
  })

  it("gives the same report when installed from a git URL", async () => {
    expect(await installedReport(`git+${pathToFileURL(copy)}`)).toEqual(expected)
  })

  it("@lull/core replays a ledger alone, with types", async () => {
    const pnpm = ["npx", "-y", packageManager]
    const core = join(copy, "packages/core")
    await run(copy, [...pnpm, "install", "--frozen-lockfile", "--filter", "@lull/core"])
    await run(core, [...pnpm, "run", "build"])
    const project = await projectWith(await packed(core, [...pnpm, "pack"]))
    write(
      join(project, "replay.ts"),
      `import { fold, parseLedger, report } from "@lull/core"
      import * as schemas from "@lull/core/schema"
      import { simulate } from "@lull/core/testing"

      const lines = simulate({ seed: 1, days: 2, from: "2026-01-05" }).map((event) => JSON.stringify(event))
      const { turns, deskMs } = report(fold(parseLedger(lines.join("\\n")).events, { now: Date.UTC(2026, 1) }))
      // @ts-expect-error This is an error only if the types arrived.
      turns satisfies string
      console.log(JSON.stringify({ turns, deskMs, hasSchemas: Object.keys(schemas).length > 0 }))`,
    )
    const tsc = [process.execPath, join(root, "node_modules/typescript/bin/tsc")]
    await run(project, [...tsc, "--strict", "--module", "nodenext", "--target", "es2023", "replay.ts"])
    const printed = JSON.parse(await run(project, [process.execPath, "replay.js"]))
    expect(printed).toEqual({ turns, deskMs: expected.deskMs, hasSchemas: true })
  })
})
