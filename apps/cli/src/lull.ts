#!/usr/bin/env node
import { launch } from "./launch.ts"

const args = process.argv.slice(2)

// The hook and the status line run hundreds of times an hour, so each has a small bundle of its own.
if (args[0] === "hook" && !/^(-h|--help)$/.test(args[1] ?? "")) launch("hook")
else if (args.join(" ") === "status --line") launch("line")
else if (/^daemon (run|job)$/.test(args.join(" "))) launch("daemon")
else launch("main")
