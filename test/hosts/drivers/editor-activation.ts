// For the bench: prints, as JSON, what the editor measured for lull's activation in each of several windows.
import { join } from "node:path"
import { launchChromium } from "../../../scripts/chromium.js"
import { tempDir, write } from "../../support/files.ts"
import { newUser } from "../../support/lull.ts"
import { installExtension, startServer } from "./editor-server.ts"
import { newProfile, openWindow } from "./editor-window.ts"

const ROUNDS = 5

/** The time to load the code and to call `activate`. */
async function activationMs(window) {
  await window.command("Developer: Show Running Extensions")
  const row = window.page.locator(".runtime-extensions-editor .monaco-list-row", { hasText: "lull" })
  const text = await row.locator(".activation-time", { hasText: /\dms/ }).innerText()
  return Number(/(\d+)ms/.exec(text)[1])
}

const user = newUser()
const project = join(user.folder, "project")
write(join(project, "README.md"), "")
const server = await startServer(user.folder, await installExtension(tempDir()))
const browser = await launchChromium()
try {
  const profile = await newProfile(browser)
  const times = []
  for (let round = 0; round < ROUNDS; round++) {
    const window = await openWindow(profile, server, project)
    times.push(await activationMs(window))
    await window.page.close()
  }
  console.log(JSON.stringify(times))
} finally {
  await browser.close()
  await server.stop()
  user.lull(["daemon", "stop"])
}
