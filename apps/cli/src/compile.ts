// Prints the byte code of the bundle that it is given, as this Node on this machine needs it.
import { setFlagsFromString } from "node:v8"
import { tuneForOneJob } from "./engine.ts"
import { scriptOf } from "./launch.ts"

const filename = process.argv[2] ?? ""
// V8 turns down byte code that was made under other flags, and a command has set these by the time it needs prices.
if (filename.endsWith("prices.cjs")) tuneForOneJob()

// Without the flag, V8 compiles a function only at its first call. With it left on, V8 refuses the result.
setFlagsFromString("--no-lazy")
const script = scriptOf(filename)
setFlagsFromString("--lazy")
process.stdout.write(script.createCachedData())
