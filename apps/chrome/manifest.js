import { readFileSync } from "node:fs"

const { version, description } = JSON.parse(readFileSync(new URL("package.json", import.meta.url), "utf8"))
const SITES = ["http://*/*", "https://*/*"]

export const manifest = {
  manifest_version: 3,
  name: "lull",
  version,
  description,
  minimum_chrome_version: "123",
  icons: { 32: "icon-32.png", 128: "icon-128.png" },
  permissions: ["alarms", "idle", "scripting", "storage"],
  host_permissions: SITES,
  background: { service_worker: "worker.js" },
  action: { default_popup: "popup.html" },
  commands: { _execute_action: { suggested_key: { default: "Alt+Shift+L" } } },
  content_scripts: [
    { matches: SITES, js: ["page.js"], run_at: "document_start", all_frames: true, match_about_blank: true },
  ],
  content_security_policy: { extension_pages: "default-src 'self'; connect-src http://127.0.0.1:*" },
}
