// The dashboard, or the history alone if the page is a report that carries its own data.
import "./styles/theme.css"
import "./styles/base.css"
import { render } from "preact"
import { SavedReport } from "./history/saved-report.tsx"
import { App } from "./shell/app.tsx"
import { httpBackend } from "./shell/http.ts"

const report = document.getElementById("report")?.textContent

render(
  report ? <SavedReport data={JSON.parse(report)} /> : <App backend={httpBackend()} />,
  document.getElementById("app") ?? document.body,
)
