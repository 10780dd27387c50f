// Runs one part of the soak test, from the copy that run.js has built.
import { createRequire } from "node:module"
import { join } from "node:path"

const { part, ...task } = JSON.parse(process.argv[2])
const { soak } = createRequire(import.meta.url)(join(task.folder, part, "index.cjs"))
await soak({
  ...task,
  tell: (text) => console.log(`${part}: ${text}`),
  fail(text, again) {
    process.exitCode = 1
    console.log(`${part}: FAILED ${text}\n  Again: npm run soak -- ${part} ${again}`)
  },
})
