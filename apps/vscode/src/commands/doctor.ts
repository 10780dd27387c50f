import type { FindingData } from "@lull/client/plain"
import { isRecord, messageOf, parseJson } from "@lull/core/internal"
import { commands, type QuickPickItem, ThemeIcon, window as ui } from "vscode"
import { inert } from "../status-text.ts"
import { type Tools, tell } from "./tools.ts"

const ICONS = { ok: "pass", warn: "warning", fail: "error", off: "circle-slash" }
/** A mend that is one plain lull command can be run as it stands. */
const RUNNABLE = /^lull ([\w .-]+)$/

type Item = QuickPickItem & { readonly mend: string | null }

const isFinding = (value: unknown): value is FindingData => isRecord(value) && typeof value.link === "string"

async function findingsOf({ lull, missingLink }: Tools): Promise<FindingData[]> {
  // The doctor exits with 1 when it finds a fault, and its findings are then the error's text.
  const diagnosis = parseJson(await lull("doctor", "--json").catch(messageOf))
  if (!isRecord(diagnosis) || !Array.isArray(diagnosis.checks))
    throw new Error("lull's doctor gave no findings.")
  const missing = missingLink()
  const remote: FindingData[] = missing
    ? [{ link: "remote window", state: "warn", detail: missing, lastWorkedAt: null, mend: null }]
    : []
  return [...remote, ...diagnosis.checks.filter(isFinding)]
}

const itemOf = ({ link, state, detail, mend }: FindingData): Item => ({
  label: `$(${ICONS[state]}) ${inert(link)}`,
  description: inert(detail),
  mend,
  ...(mend && { detail: inert(mend), buttons: [{ iconPath: new ThemeIcon("wrench"), tooltip: "Mend" }] }),
})

const pick = (items: readonly Item[]) =>
  new Promise<Item | undefined>((resolve) => {
    const list = Object.assign(ui.createQuickPick<Item>(), {
      title: "lull doctor",
      placeholder: "Choose a finding to mend it",
      items,
    })
    const settle = (item?: Item) => {
      resolve(item)
      list.dispose()
    }
    list.onDidTriggerItemButton(({ item }) => settle(item))
    list.onDidAccept(() => settle(list.selectedItems[0]))
    list.onDidHide(() => settle())
    list.show()
  })

export async function doctor(tools: Tools): Promise<void> {
  const mend = (await pick((await findingsOf(tools)).map(itemOf)))?.mend
  if (!mend) return
  const args = RUNNABLE.exec(mend)?.[1]?.split(" ")
  if (!args) return tell(`This one needs you: ${mend}.`)
  // Set-up asks questions, which the editor has its own way to do.
  if (args[0] === "setup") return commands.executeCommand("lull.installHooks")
  tell(await tools.lull(...args))
  tools.daemon.retry()
}
