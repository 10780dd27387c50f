import { useLull } from "./context.ts"

/** The id of the editor's project, while the views are narrowed to it. */
export function useThisProject(): string | undefined {
  const { editor } = useLull()
  return editor?.isNarrowed ? editor.project?.id : undefined
}

export function ThisProject() {
  const { editor } = useLull()
  if (!editor?.project) return null
  const { project, isNarrowed, narrow } = editor
  return (
    <button type="button" title={project.name} aria-pressed={isNarrowed} onClick={() => narrow(!isNarrowed)}>
      This project
    </button>
  )
}
