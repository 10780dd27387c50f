const ownUsage = () => {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage()
  return { cpuMs: (userCPUTime + systemCPUTime) / 1_000, peakMb: maxRSS / 1_024 }
}

// Loaded into a daemon, this tells the worker what it has used, and ends it with the worker.
if (process.argv.includes("daemon") && process.send) {
  process.on("message", () => process.send(ownUsage()))
  process.on("disconnect", () => process.exit())
}

module.exports = { ownUsage }
