// The dashboard or the player, in an editor's webview.
import "./styles/theme.css"
import "./styles/base.css"
import { render } from "preact"
import { useLayoutEffect, useMemo, useState } from "preact/hooks"
import { editorBackend, hear, tell } from "./editor/bridge.ts"
import { App } from "./shell/app.tsx"
import type { Editor, Project } from "./shell/backend.ts"
import "./editor/editor.css"

const backend = editorBackend()
const root = document.getElementById("app") ?? document.body
const go = (path: string) => tell({ kind: "go", path })

/** A webview has no address of its own to change, and the editor takes any link that reaches it. */
function followLink(event: MouseEvent) {
  const href = event.target instanceof Element && event.target.closest("a")?.getAttribute("href")
  if (typeof href !== "string" || !href.startsWith("#/")) return
  event.preventDefault()
  event.stopPropagation()
  go(href.slice(2))
}

function Webview() {
  const [path, setPath] = useState(root.dataset.path ?? "now")
  const [project, setProject] = useState<Project>()
  const [isNarrowed, narrow] = useState(false)
  useLayoutEffect(
    () =>
      hear((message) => {
        if (message.kind === "show") setPath(message.path)
        if (message.kind === "project") setProject(message.project)
      }),
    [],
  )
  const editor = useMemo(
    (): Editor => ({
      project,
      isNarrowed,
      narrow,
      apply: (remedy) => tell({ kind: "remedy", remedy }),
      keep: (progress) => tell({ kind: "progress", progress }),
    }),
    [project, isNarrowed],
  )
  return <App backend={backend} path={path} go={go} editor={editor} />
}

addEventListener("click", followLink, true)
render(<Webview />, root)
