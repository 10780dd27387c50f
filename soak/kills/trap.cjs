// Loaded before lull. Files change only in these calls, so a kill at one of them stands for any moment.
const fs = require("node:fs")

const { SOAK_KILL_AT, SOAK_TEAR, SOAK_COUNT_TO, SOAK_NOW } = process.env
for (const name of ["SOAK_KILL_AT", "SOAK_COUNT_TO"]) delete process.env[name]
const CHANGES = [
  "mkdir",
  "rename",
  "link",
  "unlink",
  "rm",
  "rmdir",
  "copyFile",
  "truncate",
  "ftruncate",
  "utimes",
]
const WRITES = ["writeFile", "appendFile"]
const { writeFileSync } = fs
let points = 0

function point(lastAct) {
  if (++points !== Number(SOAK_KILL_AT)) return
  try {
    lastAct?.()
  } finally {
    process.kill(process.pid, "SIGKILL")
  }
}

function trap(name, isChange, tear) {
  const real = fs[`${name}Sync`]
  fs[`${name}Sync`] = (...args) => {
    if (!isChange(...args)) return real(...args)
    point(tear && (() => tear(real, ...args)))
    const result = real(...args)
    point()
    return result
  }
}

/** A kill can also fall inside a write, and leave its first part. */
function torn(write, to, content, options) {
  const bytes = Buffer.from(content)
  write(to, bytes.subarray(0, Math.floor(bytes.length * Number(SOAK_TEAR))), options)
}

for (const name of CHANGES) trap(name, () => true)
for (const name of WRITES) trap(name, () => true, torn)
trap("open", (_, flags) => /[wa+]/.test(flags))
trap("write", (descriptor) => descriptor > 2)

if (SOAK_COUNT_TO) process.on("exit", () => writeFileSync(SOAK_COUNT_TO, String(points)))
// A hook dates its event by the clock, and a run must be comparable with another.
if (SOAK_NOW) {
  Date.now = () => Number(SOAK_NOW)
  process.uptime = () => 0
}
