// `lull report` with none of the other commands, which would take a quarter of its time to set up.
import { report } from "./commands/report.ts"
import { runProgram } from "./program.ts"

runProgram({ "Look back": [report] })
