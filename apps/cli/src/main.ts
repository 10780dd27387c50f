import { answers } from "./commands/answers.ts"
import { breakCommand } from "./commands/break.ts"
import { browser } from "./commands/browser.ts"
import { checks } from "./commands/checks.ts"
import { config } from "./commands/config.ts"
import { continueCommand } from "./commands/continue.ts"
import { daemonCommand } from "./commands/daemon.ts"
import { demoCommand } from "./commands/demo.ts"
import { doctorCommand } from "./commands/doctor.ts"
import { eeg } from "./commands/eeg.ts"
import { eraseCommand } from "./commands/erase.ts"
import { exportCommand } from "./commands/export.ts"
import { focus } from "./commands/focus.ts"
import { forecast } from "./commands/forecast.ts"
import { hook } from "./commands/hook.ts"
import { importCommand } from "./commands/import.ts"
import { installCommand, uninstallCommand } from "./commands/install.ts"
import { machines } from "./commands/machines.ts"
import { pause } from "./commands/pause.ts"
import { replay } from "./commands/replay.ts"
import { report } from "./commands/report.ts"
import { routines } from "./commands/routines.ts"
import { setupCommand } from "./commands/setup.ts"
import { sql } from "./commands/sql.ts"
import { status } from "./commands/status.ts"
import { strict } from "./commands/strict.ts"
import { turns } from "./commands/turns.ts"
import { ui } from "./commands/ui.ts"
import { verifyImageCommand } from "./commands/verify-image.ts"
import { why } from "./commands/why.ts"
import { runProgram } from "./program.ts"

runProgram([
  report,
  status,
  ui,
  breakCommand,
  routines,
  answers,
  why,
  continueCommand,
  browser,
  strict,
  replay,
  demoCommand,
  turns,
  forecast,
  focus,
  checks,
  eeg,
  verifyImageCommand,
  sql,
  exportCommand,
  importCommand,
  machines,
  eraseCommand,
  pause,
  hook,
  setupCommand,
  daemonCommand,
  doctorCommand,
  installCommand,
  uninstallCommand,
  config,
])
