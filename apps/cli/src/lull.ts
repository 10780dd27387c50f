#!/usr/bin/env node
import { launch } from "./launch.ts"

const args = process.argv.slice(2)

// The hook runs hundreds of times an hour, so it has a small bundle of its own.
if (args[0] === "hook" && !/^(-h|--help)$/.test(args[1] ?? "")) launch("hook")
else launch("main")
