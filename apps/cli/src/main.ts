import { COMMAND_GROUPS } from "./command-groups.ts"
import { runProgram } from "./program.ts"

runProgram(COMMAND_GROUPS)
