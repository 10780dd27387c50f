// What lull adds to a tool step of the real Claude Code. The scripted model answers at once and the tool is the
// quickest there is, so work that lull leaves to the background competes with the next step, and counts.
import { join } from "node:path"
import { fileURLToPath } from "node:url"
import { build } from "esbuild"
import { findHost, offline } from "../../scripts/hosts.js"
import { timeProgram } from "../harness/child.js"
import { timeRow } from "../harness/table.js"
import { tempDir } from "../harness/temp.js"
import { LULL } from "../history/readers.js"

const WHAT = "Added to a tool step of Claude Code / node -e 0"
const MAX_STARTS = 0.3

export async function toolStep() {
  const claude = findHost("@anthropic-ai/claude-code", "claude")
  if (!claude) return [{ what: WHAT, figure: "needs `npm run test:hosts` first", verdict: "skipped" }]
  // The scripted model is TypeScript, and has to run in the same closed network as Claude Code.
  const outfile = join(tempDir(), "claude-steps.mjs")
  const entryPoints = [fileURLToPath(new URL("../harness/claude-steps.js", import.meta.url))]
  await build({ entryPoints, outfile, bundle: true, platform: "node", format: "esm" })
  const [program, ...args] = [...offline(), process.execPath, outfile, claude, LULL]
  const env = { PATH: `${process.env.PATH}:/usr/sbin:/sbin`, TMPDIR: tempDir() }
  const { withDaemon, hooked, bare, node } = JSON.parse(
    (await timeProgram(program, args, { home: tempDir(), env })).stdout,
  )
  const added = ({ ms, spread }) => ({ ms: ms - bare.ms, spread: (spread * ms) / Math.abs(ms - bare.ms) })
  return [
    timeRow(WHAT, added(withDaemon), node, MAX_STARTS),
    timeRow("  the same with no daemon", added(hooked), node),
    timeRow("  the step with lull / without", withDaemon, bare),
  ]
}
