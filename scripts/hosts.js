// Runs test/hosts against the real agents, in a network that has only loopback where the system allows it.
// HOSTS_DIR may name a folder whose node_modules already holds them. Arguments go to Vitest.
import { spawnSync } from "node:child_process"
import { existsSync, mkdirSync, readFileSync } from "node:fs"
import { join, resolve } from "node:path"
import { install, pnpm, root, TO_STDERR } from "./pnpm.js"

const HOSTS = {
  "@anthropic-ai/claude-code": "2.1.358",
  "@openai/codex": "0.177.3",
  "@google/gemini-cli": "0.72.0",
}

const folder = resolve(process.env.HOSTS_DIR || join(root, "node_modules/.cache/hosts"))
const env = { ...process.env, HOSTS_DIR: folder, PATH: `${process.env.PATH}:/usr/sbin:/sbin` }

function run([command, ...args], stdio) {
  const { status, error } = spawnSync(command, args, { cwd: root, env, stdio })
  if (error && stdio !== "ignore") console.error(`Could not run ${command}: ${error.message}`)
  return status ?? 1
}

function isInstalled([name, version]) {
  const manifest = join(folder, "node_modules", name, "package.json")
  return existsSync(manifest) && JSON.parse(readFileSync(manifest, "utf8")).version === version
}

function installHosts() {
  if (Object.entries(HOSTS).every(isInstalled)) return
  const packages = Object.entries(HOSTS).map((host) => host.join("@"))
  console.error(`Installing ${packages.join(", ")} into ${folder}`)
  mkdirSync(folder, { recursive: true })
  const quietly = ["--no-audit", "--no-fund", "--loglevel=error"]
  const status = run(
    ["npm", "install", "--prefix", folder, "--save-exact", ...quietly, ...packages],
    TO_STDERR,
  )
  if (status !== 0) process.exit(status)
}

/** What to put before a command to cut it off from the network: as root, or else as a user's own root. */
function offline() {
  const prefix = [["--net"], ["--net", "--map-root-user"]]
    .map((flags) => ["unshare", ...flags, "sh", "-c", 'ip link set lo up && exec "$@"', "sh"])
    .find((words) => run([...words, "true"], "ignore") === 0)
  if (!prefix)
    console.error("`unshare --net` does not work here, so only their settings keep the agents offline.")
  return prefix ?? []
}

install()
installHosts()
pnpm(["exec", "turbo", "run", "build", "--output-logs=errors-only"], TO_STDERR)
const vitest = [
  process.execPath,
  "node_modules/vitest/vitest.mjs",
  "run",
  "--config",
  "vitest.hosts.config.js",
]
process.exit(run([...offline(), ...vitest, ...process.argv.slice(2)], "inherit"))
