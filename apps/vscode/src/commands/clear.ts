import { CLEARING_TITLES, type ErasablePart } from "@lull/core/internal"
import { window as ui } from "vscode"
import { type Tools, tell } from "./tools.ts"

export const clearing =
  (only: ErasablePart) =>
  async ({ lull }: Tools) => {
    const detail = await lull("erase", `--${only}`, "--dry-run")
    const answer = await ui.showWarningMessage(`${CLEARING_TITLES[only]}?`, { modal: true, detail }, "Erase")
    if (answer) tell(await lull("erase", `--${only}`, "--yes"))
  }
