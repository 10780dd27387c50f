import { append, remove, replaceSource, sourceAt } from "./edits.ts"
import type { Receipt } from "./receipt.ts"
import { nodeAt, type Path } from "./tree.ts"

/** A file's text while it is edited, and the notes that let the edits be undone. */
export type Draft = { text: string; readonly receipt: Receipt }

const emptyNote = (path: Path) => `empty /${path.join("/")}`
const isEmpty = (text: string, path: Path) => nodeAt(text, path)?.children?.length === 0
const withoutSpace = (source: string) => source.replace(/\s/g, "")

/** Adds a member, and notes how its container was written if that was empty. */
export function add(draft: Draft, path: Path, value: unknown, key?: string): void {
  if (isEmpty(draft.text, path)) draft.receipt.set(emptyNote(path), sourceAt(draft.text, path))
  draft.text = append(draft.text, path, value, key)
}

/** Takes out a member, and with it the containers that were only there to hold it. */
export function take(draft: Draft, path: Path): void {
  draft.text = remove(draft.text, path)
  const parent = path.slice(0, -1)
  if (!isEmpty(draft.text, parent)) return
  const [source, original] = [sourceAt(draft.text, parent), draft.receipt.get(emptyNote(parent))]
  draft.receipt.delete(emptyNote(parent))
  if (original !== undefined) {
    if (withoutSpace(source) === withoutSpace(original))
      draft.text = replaceSource(draft.text, parent, original)
  } else if (parent.length > 0 && !source.includes("/")) take(draft, parent)
}
