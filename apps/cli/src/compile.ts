// Prints the byte code of the bundle that it is given, as this Node on this machine needs it.
import { setFlagsFromString } from "node:v8"
import { scriptOf } from "./launch.ts"

// Without the flag, V8 compiles a function only at its first call. With it left on, V8 refuses the result.
setFlagsFromString("--no-lazy")
const script = scriptOf(process.argv[2] ?? "")
setFlagsFromString("--lazy")
process.stdout.write(script.createCachedData())
