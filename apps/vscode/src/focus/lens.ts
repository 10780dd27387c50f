import { MINUTE_MS, messageOf, SECOND_MS } from "@lull/core/internal"
import { namesIn } from "@lull/ledger/append"
import {
  CodeLens,
  type Disposable,
  languages,
  Range,
  type TextDocument,
  window as ui,
  workspace,
} from "vscode"
import { fileIdOf } from "../recording-writer.ts"
import type { Window } from "../window.ts"
import { weekReport } from "./report.ts"
import { reviewInWords } from "./words.ts"

/** Scores are taken this often, so a list cannot be out of date sooner. */
const FRESH_MS = 10 * SECOND_MS
/** Without new scores, files only drop off the list with age. */
const IDLE_FRESH_MS = 30 * MINUTE_MS

/**
 * Marks the files on the review list. The list is read at a save or a change of file, so that no line jumps
 * while you type, and while it is empty the editor has no provider to ask.
 */
export function showReviewLenses({
  context,
  daemon,
  home,
  log,
  settings,
  onDidChangeSettings,
}: Window): void {
  const names = namesIn(home)
  let provider: Disposable | undefined
  let [shown, readAt, hasNewScores] = ["[]", -Infinity, false]

  function show(titles: readonly (readonly [file: string, title: string])[]) {
    if (JSON.stringify(titles) === shown) return
    shown = JSON.stringify(titles)
    const byFile = new Map(titles)
    function provideCodeLenses({ uri }: TextDocument) {
      const title = byFile.get(fileIdOf(names, uri))
      return title ? [new CodeLens(new Range(0, 0, 0, 0), { title, command: "lull.review" })] : []
    }
    provider?.dispose()
    const selector = [{ scheme: "file" }, { scheme: "vscode-remote" }]
    provider =
      byFile.size > 0 ? languages.registerCodeLensProvider(selector, { provideCodeLenses }) : undefined
  }

  const isWanted = () => settings().review.enabled && settings().review.codeLens

  async function refresh() {
    if (!isWanted()) return show([])
    const isFresh = performance.now() - readAt < (hasNewScores ? FRESH_MS : IDLE_FRESH_MS)
    if (isFresh || daemon.link !== "up" || !ui.activeTextEditor) return
    ;[readAt, hasNewScores] = [performance.now(), false]
    try {
      const { review } = await weekReport(daemon)
      if (isWanted())
        show(review.map((row) => [row.file, `lull: worth a second look, ${reviewInWords(row)}`]))
    } catch (error) {
      log.warn(`The review list could not be read: ${messageOf(error)}`)
    }
  }

  context.subscriptions.push(
    daemon.onDidChange(() => {
      hasNewScores ||= typeof daemon.state?.attention.focus === "number"
      if (daemon.link !== "up") readAt = -Infinity
      else if (readAt === -Infinity) void refresh()
    }),
    onDidChangeSettings(() => {
      // The daemon may not have read them yet, so its next state brings the list.
      readAt = -Infinity
      if (!isWanted()) show([])
    }),
    workspace.onDidSaveTextDocument(refresh),
    ui.onDidChangeActiveTextEditor(refresh),
    { dispose: () => provider?.dispose() },
  )
}
