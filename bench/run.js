// npm run bench [-- [--huge] [name…]]
import { cpus, loadavg, totalmem } from "node:os"
import { parseArgs } from "node:util"
import { BENCHMARKS } from "./benchmarks/list.js"
import { table } from "./harness/table.js"

const { values: flags, positionals: names } = parseArgs({
  options: { huge: { type: "boolean" } },
  allowPositionals: true,
  strict: false,
})
const unknown = [
  ...names.filter((name) => !Object.hasOwn(BENCHMARKS, name)),
  ...Object.keys(flags).filter((flag) => flag !== "huge"),
]
if (unknown.length > 0) {
  console.error(
    `Unknown: ${unknown.join(", ")}. Give --huge or any of ${Object.keys(BENCHMARKS).join(", ")}.`,
  )
  process.exit(2)
}

const rows = []
for (const name of names.length > 0 ? names : Object.keys(BENCHMARKS)) {
  console.error(`Running ${name}…`)
  try {
    rows.push(...(await BENCHMARKS[name](flags)))
  } catch (error) {
    console.error(`${name} failed: ${error.message}`)
    rows.push({ what: name, verdict: "FAILED" })
  }
}

const machine = `${cpus().length} × ${cpus()[0]?.model.trim()}, ${Math.round(totalmem() / 2 ** 30)} GB`
console.log(`\n${table(rows)}\n\nNode ${process.version}, ${machine}, load ${loadavg()[0].toFixed(1)}`)
if (rows.some(({ verdict }) => verdict === "MISSED" || verdict === "FAILED")) process.exitCode = 1
