// Preloaded into a measured process: writes its peak resident memory, in KiB, to descriptor 3.
const { readFileSync, writeSync } = require("node:fs")
const { isMainThread } = require("node:worker_threads")

// On Linux maxRSS starts at the parent's size, so it would measure the benchmark itself.
const peakKiB = () =>
  process.platform === "linux"
    ? /VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))[1]
    : process.resourceUsage().maxRSS

if (isMainThread) process.on("exit", () => writeSync(3, String(peakKiB())))
