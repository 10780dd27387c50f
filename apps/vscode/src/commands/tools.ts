import { type QuickPickItem, window as ui, workspace } from "vscode"
import type { Footprint } from "../footprint.ts"
import type { Lull } from "../lull.ts"
import { inert } from "../status-text.ts"
import type { startViews } from "../views.ts"
import type { Window } from "../window.ts"

/** What commands work with. */
export type Tools = Window & {
  readonly lull: Lull
  readonly footprint: Footprint
  readonly views: ReturnType<typeof startViews>
  readonly missingLink: () => string | null
}

/** The editor cuts a notification off after about this many characters, unless it has a button. */
const ONE_LINE = 55

export const tell = (text: string) =>
  void ui.showInformationMessage(inert(text), ...(text.length > ONE_LINE ? ["OK"] : []))

export const choose = async <Value>(
  title: string,
  items: readonly (QuickPickItem & { readonly value: Value })[],
) => (await ui.showQuickPick(items, { title }))?.value

/** The workspace's folders that are on this machine. */
export const localFolders = () =>
  (workspace.workspaceFolders ?? []).flatMap(({ uri }) => (uri.scheme === "file" ? uri.fsPath : []))
