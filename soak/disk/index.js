import { spawnSync } from "node:child_process"
import { join } from "node:path"

/** Mounts are made in a namespace of their own, which ends with its process. */
export function soak({ seed, size, only = "", folder, tell, fail }) {
  const probe = (flags) => spawnSync("unshare", [flags, "mount", "-t", "tmpfs", "soak", folder]).status === 0
  const flags = ["-m", "-rm"].find(probe)
  if (!flags) return tell("SKIPPED: `unshare -m` cannot mount a tmpfs here")
  const args = [flags, process.execPath, join(folder, "disk/worker.cjs"), folder, seed, size, only]
  const { status, stdout, stderr } = spawnSync("unshare", args.map(String), { encoding: "utf8" })
  for (const line of stdout.split("\n").filter(Boolean)) {
    const { text, again } = JSON.parse(line)
    if (again) fail(text, again)
    else tell(text)
  }
  if (status !== 0) fail(stderr, `--seed ${seed} --size ${size}`)
}
