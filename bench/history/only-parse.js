// The baseline: streams every transcript under a folder, parses each line, and prints their number.
import { createReadStream, readdirSync } from "node:fs"
import { join } from "node:path"

const folder = process.argv[2]
let records = 0
for (const name of readdirSync(folder, { recursive: true })) {
  if (!name.endsWith(".jsonl")) continue
  let rest = ""
  for await (const chunk of createReadStream(join(folder, name), "utf8")) {
    const lines = (rest + chunk).split("\n")
    rest = lines.pop()
    for (const line of lines) if (JSON.parse(line)) records++
  }
}
console.log(records)
