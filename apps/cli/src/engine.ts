import { setFlagsFromString } from "node:v8"

const FLAGS = [
  // Over a long import or fold, the old heap would grow to four times what is in use, and the young one to 128 MB on Node 24.
  "--heap-growing-percent=50",
  "--semi-space-growth-factor=1",
  // The young heap is too small to share out. Incremental marking must stay on, or a long fold takes ten times the memory.
  "--no-parallel-scavenge",
  // The optimizer would take a quarter of a report's processor time, for code that has finished before it is ready.
  "--max-inlined-bytecode-size-cumulative=200",
  // Later versions wait longer by themselves, and have no such flag.
  ...(process.versions.v8.startsWith("11.") ? ["--interrupt-budget=400000"] : []),
]

/** V8 is set for a page that stays open. This sets it for a process that does one job and exits. */
export function tuneForOneJob(): void {
  for (const flag of FLAGS) setFlagsFromString(flag)
  // Left to end by itself, Node first takes its heap apart.
  process.once("beforeExit", () => process.exit())
}
