// The HTML around the built views, `ui.js` and `ui.css`.
import { createHash } from "node:crypto"
import type { Overview } from "./overview.ts"

const ICON = encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="8" fill="#1f7a6d"/>' +
    '<path d="M5 17c2-10 5-10 7-1s4 5 6 2 4-1 9-1" fill="none" stroke="#fff" stroke-width="3" stroke-linecap="round"/></svg>',
)

/** What every page's content security policy begins with. */
export const NOTHING_ELSE = "default-src 'none'; img-src data:; base-uri 'none'; form-action 'none'"

type Parts = { readonly title: string; readonly head: string; readonly scripts: string }

export const pageOf = ({ title, head, scripts }: Parts) => `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${title}</title>
${head}
<link rel="icon" href="data:image/svg+xml,${ICON}">
</head>
<body>
<div id="app"></div>
<noscript>This page needs JavaScript.</noscript>
${scripts}
</body>
</html>
`

const hashOf = (text: string) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`

/** One file that shows an overview, and may load nothing. */
export function reportPage(overview: Overview, { js, css }: { readonly js: string; readonly css: string }) {
  // With no "<" left, no name can end the script or open a comment in it.
  const json = JSON.stringify({ ...overview, choices: { projects: [], agents: [] } }).replaceAll(
    "<",
    "\\u003c",
  )
  const policy = `${NOTHING_ELSE}; script-src ${hashOf(js)}; style-src ${hashOf(css)}`
  return pageOf({
    title: "lull report",
    head: `<meta http-equiv="Content-Security-Policy" content="${policy}">\n<style>${css}</style>`,
    scripts: `<script type="application/json" id="report">${json}</script>\n<script>${js}</script>`,
  })
}
